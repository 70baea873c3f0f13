// A native host can run no module, but it can read what the compiler makes of a script.

#include <catch2/catch_test_macros.hpp>

#include "compiler/host.hpp"
#include "support/crowded.hpp"

using namespace gg;
using namespace gg::test;

namespace {

/// Of the code for the last thing that was compiled, which is the loop around `body`.
struct Work {
  int engine_calls = 0;
  int objects_made = 0;
  int counts_changed = 0;
};

Work compiled_loop(const std::string& body) {
  Work loop;
  compiler::host = {.install = [](std::span<const uint8_t>) -> JSCompiledCode* { return nullptr; },
                    .inspect =
                        [&](const compiler::Ir& ir) {
                          loop = {};
                          bool inside = false;
                          for (size_t node = 1; node < ir.size(); ++node) {
                            const auto& [op, type, width, count, nodes, epoch, immediate] =
                                ir.at(node);
                            inside |= op == compiler::Op::read;
                            if (!inside) continue;
                            if (op == compiler::Op::retain || op == compiler::Op::release)
                              ++loop.counts_changed;
                            if (op != compiler::Op::call) continue;
                            ++(type == compiler::Type::i32 ? loop.objects_made : loop.engine_calls);
                          }
                        }};
  const std::string log = log_of(R"js(
    class V {
      constructor(x, y) { this.x = x; this.y = y; }
      add(o) { return new V(this.x + o.x, this.y + o.y); }
      scale(k) { return new V(this.x * k, this.y * k); }
      get length() { return Math.hypot(this.x, this.y); }
    }
    const a = new V(1, 0.5), cells = new Float32Array(8), list = [1, 2, 3], map = new Map();
    let kept;
    (function () {
      let sum = 0;
      for (let i = 0; i < 5000; i++) { )js" +
                                     body + R"js( }
      console.log("done");
    })();)js",
                                 1);
  compiler::host = {};
  CHECK(log == "done");
  return loop;
}

}  // namespace

TEST_CASE("numbers, typed arrays, vectors and destructuring need no call and make no object") {
  for (const char* body :
       {"sum = (sum + i * 3) % 1000;", "cells[i & 7] += Math.sqrt(i) / cells.length;",
        "sum += a.add(a).scale(i).length;",
        "const [p, q] = [i, sum], { x } = { x: p }; sum = x - q;"}) {
    CAPTURE(body);
    const Work loop = compiled_loop(body);
    CHECK(loop.engine_calls == 0);
    CHECK(loop.objects_made == 0);
    CHECK(loop.counts_changed == 0);
  }
}

TEST_CASE("of a chain of vectors, only the one that is kept is made") {
  const Work loop = compiled_loop("kept = a.add(a).scale(i).add(a);");
  CHECK(loop.objects_made == 1);
  CHECK(loop.engine_calls == 0);
}

TEST_CASE("the callback of an array's method is no closure and no call") {
  const Work loop = compiled_loop("sum += list.reduce((all, n) => all + n * cells[0], 0);");
  CHECK(loop.objects_made == 0);
  CHECK(loop.engine_calls == 0);
}

TEST_CASE("what is not known is left to the engine") {
  CHECK(compiled_loop("map.set(i & 3, i);").engine_calls == 1);
}
