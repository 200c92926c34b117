// Keeps the 80 kB of libc++abi's demangler out of the download. It would only spell out the type of an uncaught
// exception, and its callers use the mangled name when it fails.

#include <stddef.h>

char* __cxa_demangle(const char* mangled, char* buffer, size_t* size, int* status) {
  const int not_a_mangled_name = -2;
  if (status != NULL) *status = not_a_mangled_name;
  return NULL;
}
