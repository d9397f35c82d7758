; When typing must be neither shown nor remembered. It follows src/terminal/secrecy.rs.

UPPER_CASE      equ 0DFDFh      ; a mask for two letters

        section .bss
owed:           resb 1          ; the prompts that are still to come
hidden_for:     resb 1          ; how many of them must come before typing is shown again
asked:          resb 1          ; whether the line being typed answers a secret prompt
entered:        resb 1          ; whether the prompts that are owed answer lines

        section .text

; Notes that the line at SI has gone to the host. Changes AX, DX and SI.
secrecy_enter:
        mov     byte [asked], 0
        add     byte [owed], 1
        sbb     byte [owed], 0          ; it stops at 255
        mov     byte [entered], 1
        call    secrecy_public_words
        test    al, al
        jz      .done
        mov     al, [owed]
        mov     [hidden_for], al
.done:  ret

; AL = how many words of the line at SI come before any password, or 0 if it leads to none.
; Changes AH and DX, and leaves SI just within the first word.
secrecy_public_words:
.space: lodsb
        cmp     al, ' '
        je      .space
        mov     ax, [si-1]
        mov     dx, [si+1]
        and     ax, UPPER_CASE
        and     dx, UPPER_CASE
        cmp     ax, 'OP'
        jne     .pass
        mov     al, 2
        cmp     dx, 'EN'
        je      .done
.none:  xor     al, al
.done:  ret
.pass:  cmp     ax, 'PA'
        jne     .none
        cmp     dx, 'SS'
        jne     .none
        mov     al, 1
        ret

; Ends the line at SI where a password could begin in it. Changes AX, DX and SI.
secrecy_cut_password:
        call    secrecy_public_words
        mov     dl, al
        test    al, al
        jz      .done
.word:  lodsb
        test    al, al
        jz      .done
        cmp     al, ' '
        jne     .word
        cmp     byte [si], ' '
        je      .word
        dec     dl
        jnz     .word
        mov     byte [si], 0
.done:  ret

; Clears ZF if the line being typed follows one that is still to be answered.
secrecy_is_ahead:
        cmp     byte [entered], 0
        je      .done
        cmp     byte [owed], 0
.done:  ret

; Notes Ctrl-C, or a new session: one prompt is to come.
secrecy_interrupt:
        mov     byte [entered], 0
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
