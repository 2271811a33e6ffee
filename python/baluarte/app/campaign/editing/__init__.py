"""What the editor does to the campaign's files. It needs no engine, and builds leave it out."""
