# The rules for every contract in this repository. Repository > Rules and policies edits them in a form.
version: 1
odcsVersion: 3.1.0
compatibility: forward
