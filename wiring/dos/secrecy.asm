; When typing must be neither shown nor remembered. It follows src/terminal/secrecy.rs.

UPPER_CASE      equ 0DFDFh      ; a mask for two letters

        section .bss
owed:           resb 1          ; the prompts that are still to come
hidden_for:     resb 1          ; how many of them must come before typing is shown again
asked:          resb 1          ; whether the line being typed answers a secret prompt

        section .text

; Notes that the line at SI has gone to the host. Changes AX, DX and SI.
secrecy_enter:
        mov     byte [asked], 0
        add     byte [owed], 1
        sbb     byte [owed], 0          ; it stops at 255
.space: lodsb
        cmp     al, ' '
        je      .space
        mov     ax, [si-1]
        mov     dx, [si+1]
        and     ax, UPPER_CASE
        and     dx, UPPER_CASE
        cmp     ax, 'OP'
        jne     .pass
        cmp     dx, 'EN'
        je      .hide
.pass:  cmp     ax, 'PA'
        jne     .done
        cmp     dx, 'SS'
        jne     .done
.hide:  mov     al, [owed]
        mov     [hidden_for], al
.done:  ret

; Notes Ctrl-C, or a new session: one prompt is to come.
secrecy_interrupt:
        mov     byte [owed], 1
        cmp     byte [hidden_for], 1
        jbe     .done
        mov     byte [hidden_for], 1
.done:  ret

; Notes a prompt: AL is 1 for a secret one, or 0. Sets CF if the half-typed line is part of a
; secret that is no longer wanted. Changes AH.
secrecy_prompt:
        sub     byte [owed], 1
        adc     byte [owed], 0          ; it stops at 0
        cmp     byte [hidden_for], 1
        ja      .count
        mov     [hidden_for], al
        jmp     .asked
.count: dec     byte [hidden_for]
.asked: mov     ah, al
        cmp     byte [owed], 0
        je      .swap
        xor     ah, ah
.swap:  xchg    ah, [asked]
        cmp     al, ah
        ret
