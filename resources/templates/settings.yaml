# The rules for every contract in this repository. Repository > Policy and rules edits them in a form.
version: 1
odcsVersion: 3.1.0
compatibility: forward
