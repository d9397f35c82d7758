10 ' A ship for the Bridge Crew arena, over COM1: QBASIC /RUN SHIP.BAS
20 ' The line numbers let GW-BASIC run it too.
30 DIM W$(21): DEG = 45 / ATN(1)
40 OPEN "COM1:9600,N,8,1,CS0,DS0,CD0" FOR RANDOM AS #1
50 C$ = "RADIO 0 BASIC" ' A message to ship 0 names our ship.
100 ' Send the command C$, and split its reply into the words W$().
110 ' OK SHIP 1 X 0 Y 0 VX 0 VY 0 FUEL 100000 HP 300 SHIELD 0 NEAR 0 ...
120 PRINT #1, C$; CHR$(13); : LINE INPUT #1, R$
130 FOR I = 0 TO 21
140   P = INSTR(R$ + " ", " "): W$(I) = LEFT$(R$, P - 1): R$ = MID$(R$, P + 1)
150 NEXT I
160 C$ = "SCAN": KNOWN = SEEN: SEEN = 0
170 IF W$(0) <> "OK" THEN 120 ' We are dead until the next match.
180 X = VAL(W$(4)): Y = VAL(W$(6)): VX = VAL(W$(8)): VY = VAL(W$(10))
190 IF VAL(W$(18)) > 0 THEN 300
200 IF W$(19) <> "SCAN" OR W$(21) = "NONE" THEN 120
210 A = VAL(W$(20)) / DEG: IF W$(21) = "FAR" THEN S = 900 ELSE S = 400
220 DX = S * SIN(A) - VX: DY = S * COS(A) - VY: GOTO 400
300 ' Where will the nearest be, seen from us, when we have both moved again?
310 NX = VAL(W$(19)): NY = VAL(W$(20)): SEEN = 1
320 DX = (NX - LX) * KNOWN: DY = (NY - LY) * KNOWN: GOSUB 500
330 FX = DX: FY = DY: LX = NX: LY = NY
340 DX = NX + FX - X - VX: DY = NY + FY - Y - VY: GOSUB 500
350 IF KNOWN = 0 OR D < 100 OR D > 500 THEN 380
360 C$ = "BOMB" + STR$(B) + STR$(D) + " 200": GOTO 120
370 ' Match its velocity, and make for 300 units from it.
380 S = (D - 300) / (D + 1) / 3: DX = FX - VX + DX * S: DY = FY - VY + DY * S
400 ' Change our velocity by DX, DY, which takes thrust the opposite way.
410 DX = -DX: DY = -DY: GOSUB 500: IF D > 500 THEN D = 500
420 C$ = "THRUST" + STR$(B) + STR$(D): GOTO 120
500 ' Take DX, DY the short way round, and find its length D and bearing B.
510 DX = DX - 65536 * INT(DX / 65536 + .5): DY = DY - 65536 * INT(DY / 65536 + .5)
520 D = INT(SQR(DX * DX + DY * DY) + .5)
530 IF DY = 0 THEN B = 90 * SGN(DX) ELSE B = ATN(DX / DY) * DEG
540 IF DY < 0 THEN B = B + 180
550 IF B < 0 THEN B = B + 360
560 B = INT(B * 10 + .5) / 10: RETURN
