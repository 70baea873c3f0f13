#pragma once

#include <memory>
#include <vector>

namespace gg {

/// A list that only grows. Copies share all but its last few items, so every snapshot can keep its
/// own past, whichever way the match went on from there.
template <class T>
class History {
 public:
  void push(const T& item) {
    recent_.push_back(item);
    if (recent_.size() < chunk_size) return;
    auto chunks = chunks_ ? std::make_shared<Chunks>(*chunks_) : std::make_shared<Chunks>();
    chunks->push_back(std::make_shared<const std::vector<T>>(std::move(recent_)));
    recent_.clear();
    chunks_ = std::move(chunks);
  }

  template <class List = std::vector<T>>
  [[nodiscard]] List items() const {
    List all;
    all.reserve((chunks_ ? chunks_->size() * chunk_size : 0) + recent_.size());
    if (chunks_) {
      for (const auto& chunk : *chunks_) all.insert(all.end(), chunk->begin(), chunk->end());
    }
    all.insert(all.end(), recent_.begin(), recent_.end());
    return all;
  }

 private:
  using Chunks = std::vector<std::shared_ptr<const std::vector<T>>>;
  static constexpr size_t chunk_size = 16'384 / sizeof(T);

  std::shared_ptr<const Chunks> chunks_;
  std::vector<T> recent_;
};

}  // namespace gg
