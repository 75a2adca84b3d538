"""Reading and writing what users keep in files. All knowledge of spelling, and every line number, is here."""
