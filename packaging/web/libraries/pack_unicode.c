// pack_unicode FILE: writes utf8proc's tables as C, in a form that compresses to about half of what theirs does.
// unpack_unicode.c restores them, byte for byte, as the game starts.

#include <stdio.h>
#include <utf8proc.h>
#include <utf8proc_data.c>

// Neighbouring rows are alike, so each byte is stored as its difference from the one above, a column at a time.
static void pack(FILE* out, const char* name, const void* table, size_t size, size_t width) {
  const unsigned char* bytes = table;
  fprintf(out, "static const unsigned char packed_%s[] = {", name);
  for (size_t column = 0; column < width; ++column) {
    unsigned char above = 0;
    for (size_t at = column; at < size; at += width) {
      fprintf(out, "%d,", (unsigned char)(bytes[at] - above));
      above = bytes[at];
    }
  }
  fprintf(out, "};\n");
}

#define PACK(out, name) pack(out, #name, utf8proc_##name, sizeof utf8proc_##name, sizeof *utf8proc_##name)

int main(int count, char** words) {
  FILE* out = count == 2 ? fopen(words[1], "w") : NULL;
  if (out == NULL) {
    fputs("pack_unicode needs the name of a file that it can write\n", stderr);
    return 1;
  }
  PACK(out, sequences);
  PACK(out, stage1table);
  PACK(out, stage2table);
  PACK(out, properties);
  PACK(out, combinations);
  return fclose(out) != 0;
}
