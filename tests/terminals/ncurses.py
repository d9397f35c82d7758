"""Draws frames with ncurses, as a peer for our panels.

usage: ncurses.py FRAMES.json

The file has a list of frames. A frame is rows of cells, and a cell is [character, colour, bold, reverse].
What ncurses sends for the terminal in $TERM goes to standard output, with a 0xFF after each frame.
"""

import curses
import json
import os
import sys

with open(sys.argv[1]) as file:
    frames = json.load(file)

screen = curses.initscr()
if curses.has_colors():
    curses.start_color()
    curses.use_default_colors()
    for colour in range(1, 8):
        curses.init_pair(colour, colour, -1)

for frame in frames:
    for row, cells in enumerate(frame):
        for column, (character, colour, bold, reverse) in enumerate(cells):
            look = curses.color_pair(colour) if colour else 0
            look |= curses.A_BOLD * bold | curses.A_REVERSE * reverse
            screen.addch(row, column, character, look)
    # Where the officer is typing.
    screen.move(23, 3)
    screen.refresh()
    os.write(1, b"\xff")
