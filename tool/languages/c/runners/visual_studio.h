/* What Visual Studio provides, or includes unasked, and GCC does not. */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <algorithm>
#include <string>
#include <tuple>
#endif

#define scanf_s scanf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define gets_s(text, size) fgets(text, size, stdin)
#define strtok_s strtok_r
#define memcpy_s(to, room, from, count) memcpy(to, from, count)
#define memmove_s(to, room, from, count) memmove(to, from, count)
#define fopen_s(file, path, mode) ((*(file) = fopen(path, mode)) == NULL)
#define freopen_s(file, path, mode, stream) ((*(file) = freopen(path, mode, stream)) == NULL)
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __int64 long long
#define _getch() 0
#define getch() 0
#define _tmain main
#define _TCHAR char
