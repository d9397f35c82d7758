; Stays in DOSBox's memory and gives a test eyes and hands, with no display and no serial port.
; At each clock tick it types what has been added to the file KEYS, adds the screen and the state
; of the machine to the file FILM, and holds the PC for as long as the file HOLD says so.
; Real DOS would not bear being called from here.

; The byte in HOLD, which is `Hold` in dosbox.rs, or 0.
PROGRAM_ONLY    equ 1
WITHOUT_FIFO    equ 3

PRINTER         equ 378h

        cpu     8086
        org     100h

        mov     dx, PRINTER
        mov     al, 0AAh                ; `UNTOUCHED` in lamps.rs
        out     dx, al
        mov     ax, 251Ch
        mov     dx, tick
        int     21h
        mov     ax, 3100h
        mov     dx, (end - $$ + 10Fh) / 16
        int     21h

tick:   push    ax
        push    bx
        push    cx
        push    dx
        push    ds
        push    es
        push    cs
        pop     ds
        in      al, 21h                 ; we are slow, so let all but the clock interrupt us
        push    ax
        or      al, 1
        out     21h, al
        mov     al, 20h
        out     20h, al
        sti
        call    type_keys
        call    read_hold
        call    note_state
        call    film_and_hold
        cli
        pop     ax
        out     21h, al
        pop     es
        pop     ds
        pop     dx
        pop     cx
        pop     bx
        pop     ax
        iret

; A key is its character and its scan code. One that finds the BIOS's buffer full waits.
type_keys:
        mov     ax, 3D00h
        mov     dx, keys_file
        int     21h
        mov     bx, ax
        mov     ax, 4200h
        xor     cx, cx
        mov     dx, [typed]
        int     21h
.next:  mov     ah, 3Fh
        mov     cx, 2
        mov     dx, key
        int     21h
        cmp     ax, cx
        jne     close
        mov     ah, 5
        mov     cx, [key]
        int     16h
        test    al, al
        jnz     close
        add     word [typed], 2
        jmp     .next

read_hold:
        mov     ax, 3D00h
        mov     dx, hold_file
        int     21h
        mov     bx, ax
        mov     ah, 3Fh
        mov     cx, 1
        mov     dx, hold
        int     21h
        jmp     close

; Films the screen, and waits for as long as the PC is held.
film_and_hold:
        cmp     byte [hold], PROGRAM_ONLY
        jbe     .shoot
        mov     al, 0FFh
        out     21h, al
        cmp     byte [hold], WITHOUT_FIFO
        jne     .shoot
        mov     dx, 2FAh
        xor     al, al
        out     dx, al
.shoot: call    write_screen
.held:  cmp     byte [hold], 0
        je      .done
        call    read_hold
        jmp     .held
.done:  ret

note_state:
        in      al, 61h
        and     al, 3
        or      [has_sounded], al
        mov     [machine], al
        in      al, 21h
        mov     [machine+1], al
        xor     ax, ax
        mov     es, ax
%assign noted 2
%rep 4                                  ; the vectors of IRQ 3 and IRQ 4
        mov     ax, [es:0Bh*4+noted-2]
        mov     [machine+noted], ax
%assign noted noted+2
%endrep
%macro note_ports 1-*
  %rep %0
        mov     dx, %1
        in      al, dx
        mov     [machine+noted], al
    %assign noted noted+1
    %rotate 1
  %endrep
%endmacro
        note_ports 3F9h, 3FBh, 3FCh, 2F9h, 2FBh, 2FCh, PRINTER
        ret

write_screen:
        mov     ax, 3D01h
        mov     dx, film_file
        int     21h
        mov     bx, ax
        mov     ax, 4202h
        xor     cx, cx
        xor     dx, dx
        int     21h
        mov     ah, 40h
        mov     cx, end - has_sounded
        mov     dx, has_sounded
        int     21h
        mov     ax, 0B800h
        cmp     byte [es:449h], 7       ; the BIOS's video mode
        jne     .cells
        mov     ax, 0B000h
.cells: push    ds
        mov     ds, ax
        mov     ah, 40h
        mov     cx, 80 * 25 * 2
        xor     dx, dx
        int     21h
        pop     ds
close:  mov     ah, 3Eh
        int     21h
        ret

keys_file:      db "C:\KEYS", 0
film_file:      db "C:\FILM", 0
hold_file:      db "C:\HOLD", 0
typed:          dw 0
key:            dw 0
has_sounded:    db 0
hold:           db 0
machine:        times noted db 0
end:
