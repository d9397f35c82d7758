; Names and macros that every part uses.

SOH     equ 01h
STX     equ 02h
CTRL_C  equ 03h
BS      equ 08h
TAB     equ 09h
LF      equ 0Ah
CTRL_L  equ 0Ch
CR      equ 0Dh
XON     equ 11h
XOFF    equ 13h
CTRL_U  equ 15h
DAMAGED equ 1Ah                 ; ASCII's SUB: it stands for characters that were damaged or lost
ESC     equ 1Bh

BIOS_DATA       equ 40h
BIOS_TICKS      equ 6Ch
BIOS_LAST_ROW   equ 84h         ; 0 before the EGA

COLUMNS         equ 80
ROWS            equ 25
MAX_LINE        equ 240         ; the longest command that the host takes
TEXT_SIZE       equ 256         ; the size of every buffer that holds a line

; `save a, b` pushes the registers, and `restore a, b` pops them again. Flags are kept.
%macro save 1-*
  %rep %0
        push    %1
    %rotate 1
  %endrep
%endmacro

%macro restore 1-*
  %rep %0
    %rotate -1
        pop     %1
  %endrep
%endmacro

; AX = the ticks since the time in the operand.
%macro ticks_since 1
        mov     ax, [now]
        sub     ax, %1
%endmacro

; Stores the time in the operand, by way of AX.
%macro stamp 1
        mov     ax, [now]
        mov     %1, ax
%endmacro

; Jumps to the label unless AL is printable ASCII.
%macro unless_printable 1
        cmp     al, ' '
        jb      %1
        cmp     al, '~'
        ja      %1
%endmacro

; Fills so many bytes from an address with zeros. Changes AL, CX and DI.
%macro zero 2
        mov     di, %1
        mov     cx, %2
        xor     al, al
        rep     stosb
%endmacro

; Copies the text at SI to DI, and leaves DI on its closing zero.
%macro copy_text 0
%%next: lodsb
        stosb
        test    al, al
        jnz     %%next
        dec     di
%endmacro
