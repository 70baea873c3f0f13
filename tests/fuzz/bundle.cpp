// Any bytes are a bundle or a refusal, and nothing else.

#include "match/stored/bundle.hpp"

#include "base/refusal.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  try {
    (void)gg::read_bundle({reinterpret_cast<const char*>(data), size});
  } catch (const gg::Refusal&) {
    return 0;
  }
  return 0;
}
