#!/usr/bin/env python3
"""A ship for the Bridge Crew arena.  Usage: python3 ship.py [HOST [PORT]]"""
import math
import socket
import sys

host = sys.argv[1] if len(sys.argv) > 1 else "localhost"
port = int(sys.argv[2]) if len(sys.argv) > 2 else 2323
link = socket.create_connection((host, port)).makefile("rw", newline="\n")


def ask(command):
    """Sends a command, and returns the words of its reply a round later."""
    try:
        print(command, file=link, flush=True)
        reply = link.readline()
    except ConnectionError:
        reply = ""
    if not reply:
        sys.exit()  # The arena has closed.
    return reply.split()


def wrap(units):
    """The short way round the universe."""
    return (units + 32768) % 65536 - 32768


def bearing(x, y):
    return f"{math.degrees(math.atan2(x, y)) % 360:.1f}"


def push(x, y):
    """Changes our velocity by (x, y), which takes thrust the opposite way."""
    return f"THRUST {bearing(-x, -y)} {min(500, round(math.hypot(x, y)))}"


command, foe = "RADIO 0 Python", None  # A message to ship 0 names our ship.
while True:
    # OK SHIP 1 X 0 Y 0 VX 0 VY 0 FUEL 100000 HP 300 SHIELD 0 NEAR 0 ...
    words = ask(command)
    last, foe, command = foe, None, "SCAN"
    if words[0] != "OK":
        continue  # We are dead until the next match.
    x, y, vx, vy, fuel, hp, shield, near = map(int, words[4:19:2])
    if near:
        foe = int(words[19]), int(words[20])
        # Where will the nearest be, seen from us, when we have both moved again?
        fx, fy = (wrap(foe[0] - last[0]), wrap(foe[1] - last[1])) if last else (0, 0)
        dx, dy = wrap(foe[0] + fx - x - vx), wrap(foe[1] + fy - y - vy)
        distance = round(math.hypot(dx, dy))
        if last and 100 <= distance <= 500:  # Any nearer, and the burst would hurt us.
            command = f"BOMB {bearing(dx, dy)} {distance} 200"
        else:  # Match its velocity, and make for 300 units from it.
            share = (distance - 300) / max(distance, 1) / 3
            command = push(fx - vx + dx * share, fy - vy + dy * share)
    elif words[19:20] == ["SCAN"] and words[21] != "NONE":
        angle = math.radians(float(words[20]))
        speed = 400 if words[21] == "CLOSE" else 900
        command = push(speed * math.sin(angle) - vx, speed * math.cos(angle) - vy)
