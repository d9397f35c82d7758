; Function keys. A line such as F4=SHIELD UP sets one, whether typed or in CREWTERM.KEY.
; A typed one is added to the end of that file, where it overrides any before it.

FKEYS           equ 10

        section .bss
fkeys:          resb FKEYS * TEXT_SIZE
fkeys_dirty:    resb 1
fkeys_typed:    resb 1          ; whether any has been set by typing
file_grown:     resb 1          ; whether typed definitions have been added to the file
file_length:    resd 1          ; its length without them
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

; Sets the default keys and no others. Changes every register, as do the next three.
fkeys_reset:
        zero    fkeys, FKEYS * TEXT_SIZE
        mov     si, default_keys
.default:
        call    fkeys_define
        mov     di, file_line
        copy_text
        cmp     byte [si], 0
        jne     .default
        ret

; Sets the keys at the start, or ends the program.
fkeys_open:
        call    fkeys_reset
        call    fkeys_load
        mov     dx, bad_key_file
        jc      fail
        ret

; Sets the keys that are in the file, if there is one. Sets CF if it has a bad line.
fkeys_load:
        mov     ax, 3D00h
        mov     dx, key_file
        int     21h
        cmc
        jnc     .done
        mov     bx, ax
.line:  call    fkeys_read_line
        sbb     bp, bp                  ; not 0 if it was the last
        mov     ax, file_line + MAX_LINE
        cmp     ax, di
        jb      fkeys_close
        mov     si, file_line
        cmp     byte [si], 0
        je      .next
        mov     di, keys_version
        mov     cx, VERSION_LENGTH + 1
        repe    cmpsb
        je      .next
        mov     si, file_line
        call    fkeys_define
        jc      fkeys_close
.next:  test    bp, bp
        jz      .line
        jmp     fkeys_close
.done:  ret

; Takes back every definition that was typed, and sets CF if the file may still have them.
fkeys_forget_typed:
        cmp     byte [fkeys_typed], 0
        je      .done
        call    fkeys_reset
        call    fkeys_shorten_file
        jc      .done
        mov     byte [fkeys_typed], 0
        call    fkeys_load
        clc                             ; a file that has gone bad is refused at the next start
.done:  ret

; Cuts what was typed off the end of the file, or sets CF.
fkeys_shorten_file:
        cmp     byte [file_grown], 0
        je      .done
        mov     ax, 3D01h
        mov     dx, key_file
        int     21h
        jc      .done
        mov     bx, ax
        mov     ax, 4200h
        mov     dx, [file_length]
        mov     cx, [file_length+2]
        int     21h
        mov     ah, 40h                 ; writing nothing ends the file here
        xor     cx, cx
        int     21h
        call    fkeys_close
        jc      .done
        mov     byte [file_grown], 0
.done:  ret

; Closes file BX, and sets CF if that fails or CF was set. Changes DI.
fkeys_close:
        sbb     di, di
        mov     ah, 3Eh
        int     21h
        jc      .done
        neg     di
.done:  ret

; Reads a line of file BX, and sets CF if it was the last. It keeps only what is printable, from
; the first mark on, so CR, Ctrl-Z and a byte-order mark do no harm. It leaves DI at the
; line's end, which is past MAX_LINE if the line is too long. Changes CX and DX.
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
.done:  ret

; Adds the CX characters at SI to the file, or sets CF.
fkeys_save:
        save    bx, cx, dx, di
        mov     byte [fkeys_typed], 1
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
        cmp     byte [file_grown], 0
        jne     .head
        mov     byte [file_grown], 1
        mov     [file_length], ax
        mov     [file_length+2], dx
.head:  or      ax, dx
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
.close: call    fkeys_close
.done:  restore bx, cx, dx, di
        ret
.write: mov     ah, 40h
        int     21h
        jc      .wrote
        cmp     ax, cx                  ; a full disk writes less
.wrote: ret
