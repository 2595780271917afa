"""Getting what `reverie import` is given ready to upload: folders, addresses and transcripts."""
