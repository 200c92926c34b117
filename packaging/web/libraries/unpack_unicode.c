// Takes the place of utf8proc's utf8proc_data.c, with the same tables, made from what pack_unicode.c wrote.

#include "packed_unicode.h"

#define TABLE(type, name) static type utf8proc_##name[sizeof packed_##name / sizeof(type)]
#define UNPACK(name) unpack(packed_##name, utf8proc_##name, sizeof utf8proc_##name, sizeof *utf8proc_##name)

TABLE(utf8proc_uint16_t, sequences);
TABLE(utf8proc_uint16_t, stage1table);
TABLE(utf8proc_uint16_t, stage2table);
TABLE(utf8proc_property_t, properties);
TABLE(utf8proc_uint16_t, combinations);

static void unpack(const unsigned char* differences, void* table, size_t size, size_t width) {
  unsigned char* bytes = table;
  for (size_t column = 0; column < width; ++column) {
    unsigned char sum = 0;
    for (size_t at = column; at < size; at += width) bytes[at] = sum += *differences++;
  }
}

// The priority puts it before the constructors of C++, which may clean text.
__attribute__((constructor(101))) static void unpack_tables(void) {
  UNPACK(sequences);
  UNPACK(stage1table);
  UNPACK(stage2table);
  UNPACK(properties);
  UNPACK(combinations);
}
