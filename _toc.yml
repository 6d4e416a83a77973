# Paths are relative to book/. A new chapter is found by the glob: numbered ones sort first, appendices after them.
format: jb-book
root: index
parts:
  - caption: The games
    chapters:
      - glob: chapters/*
  - caption: Probability at the table
    chapters:
      - file: lessons/index
      - glob: lessons/[1-9]*
  - caption: The archive
    chapters:
      - file: my-games
      - file: ludography
      - file: print-and-play
      - file: lineage
      - file: life
      - file: glossary
      - file: methods
      - file: get-the-package
      - file: research
      - file: design-your-own
      - file: api
  - caption: In closing
    chapters:
      - file: atlas
