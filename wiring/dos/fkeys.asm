; Function keys. A line such as F4=SHIELD UP sets one, whether typed or in CREWTERM.KEY.
; A typed one is added to the end of that file, where it overrides any before it.

FKEYS           equ 10

        section .bss
fkeys:          resb FKEYS * TEXT_SIZE
fkeys_dirty:    resb 1
file_line:      resb TEXT_SIZE
file_byte:      resb 1

        section .data
key_file:       db "CREWTERM.KEY", 0
default_keys:   db "F1=WHO", 0, "F2=RECON", 0, "F3=THINGS", 0, 0
keys_version:   db "KEYS 1", 0  ; the first line of a file that we write
VERSION_LENGTH  equ $ - keys_version - 1
line_end:       db CR, LF
bad_key_file:   db "CREWTERM.KEY has a line that is not like F4=SHIELD UP, or is too long.", CR, LF
                db "Mend the file or delete it.", CR, LF, "$"

        section .text

; SI = the text of key AL, counted from 0.
fkeys_text:
        mov     ah, al
        xor     al, al                  ; times TEXT_SIZE
        add     ax, fkeys
        mov     si, ax
        ret

; CL = how many keys are set. Changes SI.
fkeys_count:
        xor     cl, cl
        mov     si, fkeys
.key:   cmp     byte [si], 1
        sbb     cl, -1                  ; one more, unless it is empty
        add     si, TEXT_SIZE
        cmp     si, fkeys + FKEYS * TEXT_SIZE
        jb      .key
        ret

; Sets a key if the text at SI is a definition, and otherwise sets CF.
fkeys_define:
        save    dx, si, di
        call    .token
        call    capitalise
        cmp     al, 'F'
        jne     .no
        lodsb
        sub     al, '1'
        cmp     al, 9
        jae     .no
        mov     dl, al
        cmp     word [si-1], '10'
        jne     .equals
        mov     dl, 9
        inc     si
.equals:
        call    .token
        cmp     al, '='
        jne     .no
        call    .token
        dec     si
        push    si
        mov     al, dl
        call    fkeys_text
        mov     di, si
        pop     si
        copy_text
        mov     byte [fkeys_dirty], 1
        clc
        jmp     .done
.no:    stc
.done:  restore dx, si, di
        ret
.token: lodsb
        cmp     al, ' '
        je      .token
        ret

; Sets the default keys and then those in the file, or ends the program. Changes every register.
fkeys_load:
        mov     si, default_keys
.default:
        call    fkeys_define
        mov     di, file_line
        copy_text
        cmp     byte [si], 0
        jne     .default

        mov     ax, 3D00h
        mov     dx, key_file
        int     21h
        jc      .done
        mov     bx, ax
.line:  call    fkeys_read_line
        pushf
        mov     si, file_line
        cmp     byte [si], 0
        je      .next
        mov     di, keys_version
        mov     cx, VERSION_LENGTH + 1
        repe    cmpsb
        je      .next
        mov     si, file_line
        call    fkeys_define
        jc      fkeys_refuse_file
.next:  popf
        jnc     .line
        mov     ah, 3Eh
        int     21h
.done:  ret

fkeys_refuse_file:
        mov     dx, bad_key_file
        jmp     fail

; Reads a line of file BX, and sets CF if it was the last. It keeps only what is printable, from
; the first mark on, so CR, Ctrl-Z and a byte-order mark do no harm. Changes CX, DX and DI.
fkeys_read_line:
        mov     di, file_line
.byte:  mov     byte [di], 0
        mov     ah, 3Fh
        mov     cx, 1
        mov     dx, file_byte
        int     21h
        jc      .done
        cmp     ax, cx
        jb      .done
        mov     al, [file_byte]
        cmp     al, LF
        je      .done
        unless_printable .byte
        cmp     di, file_line
        jne     .keep
        cmp     al, ' '
        je      .byte
.keep:  stosb
        cmp     di, file_line + MAX_LINE
        jbe     .byte
        jmp     fkeys_refuse_file
.done:  ret

; Adds the CX characters at SI to the file, or sets CF.
fkeys_save:
        save    bx, cx, dx, di
        mov     di, cx
        mov     ax, 3D01h
        mov     dx, key_file
        int     21h
        jnc     .append
        mov     ah, 5Bh                 ; creates the file, but never over one that exists
        xor     cx, cx
        int     21h
        jc      .done
.append:
        mov     bx, ax
        mov     ax, 4202h
        xor     cx, cx
        xor     dx, dx
        int     21h
        or      ax, dx
        jnz     .break
        mov     dx, keys_version
        mov     cx, VERSION_LENGTH
        call    .write
        jc      .close
.break: mov     dx, line_end            ; first, since the last line may lack one
        mov     cx, 2
        call    .write
        jc      .close
        mov     dx, si
        mov     cx, di
        call    .write
.close: sbb     di, di
        mov     ah, 3Eh
        int     21h
        jc      .done
        neg     di                      ; CF again, as the write left it
.done:  restore bx, cx, dx, di
        ret
.write: mov     ah, 40h
        int     21h
        jc      .wrote
        cmp     ax, cx                  ; a full disk writes less
.wrote: ret
