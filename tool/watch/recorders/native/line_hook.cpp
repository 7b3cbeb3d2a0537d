// fuzz2048_line is called between any two instructions, so it keeps every register and flag that
// unoptimized code may be using. It hands its caller's place and frame to fuzz2048_reach.

#if defined(__x86_64__)
asm(R"(
    .pushsection .text
    .globl fuzz2048_line
    .type fuzz2048_line, @function
fuzz2048_line:
    push %rbp
    mov %rsp, %rbp
    pushfq
    .irp saved, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11
    push %\saved
    .endr
    and $-16, %rsp
    sub $128, %rsp
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps %xmm\n, 16*\n(%rsp)
    .endr
    mov 8(%rbp), %rdi
    mov (%rbp), %rsi
    call fuzz2048_reach
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps 16*\n(%rsp), %xmm\n
    .endr
    lea -80(%rbp), %rsp
    .irp saved, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax
    pop %\saved
    .endr
    popfq
    pop %rbp
    ret
    .popsection
)");
#elif defined(__aarch64__)
asm(R"(
    .pushsection .text
    .globl fuzz2048_line
    .type fuzz2048_line, %function
fuzz2048_line:
    sub sp, sp, 400
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    str x\n, [sp, 8*\n]
    .endr
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    str q\n, [sp, 128+16*\n]
    .endr
    .irp n, 24, 25, 26, 27, 28, 29, 30, 31
    str q\n, [sp, 16*\n-128]
    .endr
    mrs x0, nzcv
    stp x0, x30, [sp, 384]
    mov x0, x30
    mov x1, x29
    bl fuzz2048_reach
    ldp x0, x30, [sp, 384]
    msr nzcv, x0
    .irp n, 24, 25, 26, 27, 28, 29, 30, 31
    ldr q\n, [sp, 16*\n-128]
    .endr
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    ldr q\n, [sp, 128+16*\n]
    .endr
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ldr x\n, [sp, 8*\n]
    .endr
    add sp, sp, 400
    ret
    .popsection
)");
#endif
