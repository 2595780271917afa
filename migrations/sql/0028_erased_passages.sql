-- The passages that a file had at its last import. One that is missing has been erased or forgotten.
ALTER TABLE source_files ADD source_ids text[] NOT NULL DEFAULT '{}';
ALTER TABLE source_files ALTER source_ids SET STATISTICS 0;
