/* Rust's standard library imports ProcessPrng, which Wine 8 lacks, so no Rust program starts there.
   tests/platforms.sh builds this stand-in for its own Wine prefix. It is never shipped. */
#include <windows.h>

/* RtlGenRandom, by the name under which advapi32 exports it. */
BOOLEAN WINAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T length) {
    return length <= MAXDWORD && SystemFunction036(data, (ULONG)length);
}
