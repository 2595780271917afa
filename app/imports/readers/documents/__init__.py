"""Turns a document into blocks: headings, paragraphs, lists and tables.

The libraries that parse PDF, Word, Excel, HTML and EPUB run only in a process of their own, which
`process.convert` starts. Nothing here imports the rest of the app, so that it starts quickly.
"""
