; Frames: finding them among the bytes, checking, decoding and sending them.

FRAME_END       equ CTRL_U
FRAME_ESCAPE    equ '~'
HEADER_SIZE     equ 6
CHECK_SIZE      equ 4
MAX_DATA        equ 96
MAX_BODY        equ HEADER_SIZE + MAX_DATA + CHECK_SIZE
MAX_HOP         equ 15

struc reader
.started:       resb 1
.length:        resw 1
.body:          resb MAX_BODY   ; from the hop to the check
endstruc

        section .bss
; The frame that has just been decoded, or is about to be sent.
frame:
.hop:           resb 1
.kind:          resb 1
.session:       resb 1
.text_at:       resw 1
.keys_at:       resb 1
.length:        resw 1
.data:          resb MAX_DATA + 1       ; with room for a closing zero

wire:           resb 1 + MAX_BODY + 2

; For each byte, eight bits of its CRC, from the given bit up. Bit by bit is too slow for an 8088.
%macro crc_table 1
  %assign index 0
  %rep 256
    %assign crc index << 16
    %rep 8
      %assign crc (crc << 1) ^ ((crc >> 23) * 1864CFBh)
    %endrep
        db      (crc >> %1) & 0FFh
    %assign index index + 1
  %endrep
%endmacro

        section .data
crc_high:       crc_table 16
crc_middle:     crc_table 8
crc_low:        crc_table 0

        section .text

; Gives AL, which is not XON or XOFF, to the reader at BX, whose frames start with AH.
; Clears CF if that ends a frame, which has yet to be checked.
frame_collect:
        push    si
        cmp     al, ah
        je      .start
        cmp     byte [bx+reader.started], 0
        je      .more
        mov     byte [bx+reader.started], 0
        cmp     al, FRAME_END
        je      .done                   ; with CF clear
        cmp     al, DAMAGED             ; the check would miss it in the hop
        je      .more
        mov     si, [bx+reader.length]
        cmp     si, MAX_BODY
        jae     .more
        mov     [bx+reader.body+si], al
        inc     word [bx+reader.length]
        jmp     .going
.start: mov     word [bx+reader.length], 0
.going: mov     byte [bx+reader.started], 1
.more:  stc
.done:  pop     si
        ret

; Decodes what the reader at BX has collected into `frame`, or sets CF if it is damaged.
frame_decode:
        save    cx, dx, si, di
        mov     cx, [bx+reader.length]
        cmp     cx, HEADER_SIZE + CHECK_SIZE
        jb      .done
        sub     cx, 1 + CHECK_SIZE
        lea     si, [bx+reader.body+1]
        mov     di, wire
        call    frame_check
        mov     dx, si                  ; where the data ends
        mov     di, wire
        mov     cx, CHECK_SIZE
        repe    cmpsb
        stc
        jne     .done

        lea     si, [bx+reader.body]
        call    read_digit
        mov     [frame.hop], al
        lodsb
        mov     [frame.kind], al
        call    read_digit
        mov     [frame.session], al
        call    read_two_digits
        mov     [frame.text_at], ax
        call    read_digit
        mov     [frame.keys_at], al
        mov     di, frame.data
.byte:  cmp     si, dx
        jae     .whole
        lodsb
        cmp     al, FRAME_ESCAPE
        jne     .store
        call    read_two_digits
.store: stosb
        jmp     .byte
.whole: sub     di, frame.data          ; clears CF
        mov     [frame.length], di
.done:  restore cx, dx, si, di
        ret

; Queues `frame` for the host.
frame_send:
        save    bx, cx, si, di
        mov     di, wire
        mov     al, SOH
        stosb
        mov     al, [frame.hop]
        call    write_digit
        mov     al, [frame.kind]
        stosb
        mov     al, [frame.session]
        call    write_digit
        mov     ax, [frame.text_at]
        call    write_two_digits
        mov     al, [frame.keys_at]
        call    write_digit
        mov     si, frame.data
        mov     cx, [frame.length]
        jcxz    .seal
.byte:  lodsb
        call    write_escaped
        loop    .byte
.seal:  mov     si, wire + 2
        mov     cx, di
        sub     cx, si
        call    frame_check
        mov     ax, FRAME_END           ; and a zero
        stosw
        mov     si, wire
        mov     bx, up + port.tx
        call    ring_put_text
        restore bx, cx, si, di
        ret

; Writes at DI the four digits of the CRC-24 of the CX bytes at SI. Advances both; changes CX.
frame_check:
        save    bx, dx
        mov     dx, 0B704h              ; the CRC is in DX and AH
        mov     ah, 0CEh
        xor     bh, bh
.byte:  lodsb
        xor     al, dh
        mov     bl, al
        mov     dh, dl
        xor     dh, [crc_high+bx]
        mov     dl, ah
        xor     dl, [crc_middle+bx]
        mov     ah, [crc_low+bx]
        loop    .byte
%rep CHECK_SIZE
        call    .digit
%endrep
        restore bx, dx
        ret
.digit: mov     cx, 6
.bit:   shl     ah, 1
        rcl     dx, 1
        rcl     al, 1
        loop    .bit
        jmp     write_digit

; These read from SI into AL or AX, or write AL or AX at DI, and advance.

read_digit:
        lodsb
        sub     al, '0'
        ret

read_two_digits:
        call    read_digit
        mov     ah, 64
        mul     ah
        add     al, [si]
        adc     ah, 0
        sub     ax, '0'
        inc     si
        ret

write_escaped:
        cmp     al, ' '
        jb      .escape
        cmp     al, FRAME_ESCAPE
        jae     .escape
        stosb
        ret
.escape:
        mov     byte [di], FRAME_ESCAPE
        inc     di
        xor     ah, ah
        ; falls through
write_two_digits:
        push    ax
        shl     ax, 1
        shl     ax, 1
        mov     al, ah
        call    write_digit
        pop     ax
        ; falls through
write_digit:
        and     al, 63
        add     al, '0'
        stosb
        ret
