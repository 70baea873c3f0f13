#include "explorer/coverage.hpp"

#include <algorithm>

namespace gg::explorer {

void Coverage::watch(const Room& room) {
  const void* module = room.fault ? nullptr : JS_PeekCode(JS_PeekModule(room.context));
  if (module == nullptr) return;
  struct Function {
    const void* code;
    uintptr_t from;
    uintptr_t to;
  };
  std::vector<Function> functions;
  JS_EachCode(
      module,
      [](void* list, const void* code, const uint8_t* from, const uint8_t* to) {
        static_cast<std::vector<Function>*>(list)->push_back(
            {code, reinterpret_cast<uintptr_t>(from), reinterpret_cast<uintptr_t>(to)});
      },
      &functions);

  first_ = std::ranges::min(functions, {}, &Function::from).from;
  longest_.assign(std::ranges::max(functions, {}, &Function::to).to - first_, UINT32_MAX);
  for (const Function& function : functions) {
    std::fill_n(longest_.data() + (function.from - first_), function.to - function.from, 0);
    JS_EachPlace(
        function.code, nullptr, nullptr,
        [](void* self, int line, int column) {
          static_cast<Coverage*>(self)->places_[{line, column}] = false;
        },
        this);
  }
  JS_SetRunObserver(
      JS_GetRuntime(room.context),
      [](void* self, const void* code, const uint8_t* from, const uint8_t* to) {
        static_cast<Coverage*>(self)->note(code, from, to);
      },
      this);
}

void Coverage::note(const void* code, const uint8_t* from, const uint8_t* to) {
  const uintptr_t offset = reinterpret_cast<uintptr_t>(from) - first_;
  const auto length = static_cast<uint32_t>(to - from);
  if (offset >= longest_.size() || length <= longest_[offset]) return;
  longest_[offset] = length;
  ++runs_;
  JS_EachPlace(
      code, from, to,
      [](void* self, int line, int column) {
        static_cast<Coverage*>(self)->places_[{line, column}] = true;
      },
      this);
}

}  // namespace gg::explorer
