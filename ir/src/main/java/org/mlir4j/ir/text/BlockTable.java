package org.mlir4j.ir.text;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.mlir4j.ir.Block;

/** The names of one region's blocks. */
final class BlockTable {
  private final Scanner in;
  private final Map<String, Block> blocks = new HashMap<>();

  /** Where each block that is not defined yet was first named. */
  private final Map<String, Integer> awaited = new LinkedHashMap<>();

  BlockTable(Scanner in) {
    this.in = in;
  }

  /** Reads the name of a block that is jumped to. */
  Block use() {
    int start = in.position;
    if (!in.at('^')) {
      throw in.expected("a block name such as ^next");
    }
    String name = in.take(in.sigilNameEnd());
    in.observeUse(start);
    Block block = blocks.get(name);
    if (block == null) {
      block = new Block();
      blocks.put(name, block);
      awaited.put(name, start);
    }
    return block;
  }

  /** Reads the name that starts a block. */
  Block define() {
    int start = in.position;
    String name = in.take(in.sigilNameEnd());
    if (awaited.remove(name) == null && blocks.put(name, new Block()) != null) {
      throw in.errorAt(start, "block %s is already defined", name);
    }
    Block block = requireNonNull(blocks.get(name));
    if (in.observer != null) {
      in.observer.define(start, in.lastEnd, 0, block);
    }
    return block;
  }

  void requireAllDefined() {
    if (!awaited.isEmpty()) {
      Map.Entry<String, Integer> first = awaited.entrySet().iterator().next();
      throw in.errorAt(first.getValue(), "there is no block %s in this region", first.getKey());
    }
  }
}
