#pragma once

#include <iosfwd>

#include "match/requests/responder.hpp"

namespace gg {

/// Answers one request per line until the input ends, as runtime/host/contract/protocol.ts
/// describes.
void serve(Responder& responder, std::istream& input, std::ostream& output);

}  // namespace gg
