/// Comes before Clipper's source in a WebAssembly build, where nothing can catch. A throw then aborts, and
/// brings no exception support with it. Clipper throws only on input that `Region` refuses first.
#pragma once

// All that the source includes, so that the macros touch only its own code.
#include <algorithm>
#include <clipper.hpp>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <ostream>
#include <stdexcept>
#include <vector>

// clang-format off
#define throw for (std::abort();;)
#define try if (true)
#define catch(...) else
// clang-format on
