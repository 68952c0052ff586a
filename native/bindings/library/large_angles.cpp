// musl needs 1.5 kB to take the sine of more than a million radians. Every angle in the library goes through
// `unitVector`, which wraps it first, so this stands in for that code.
#include <cstdlib>

extern "C" [[gnu::used]] int __rem_pio2_large(double* /*parts*/, double* /*remainder*/, int /*exponent*/,
                                              int /*count*/, int /*precision*/) {
  std::abort();
}
