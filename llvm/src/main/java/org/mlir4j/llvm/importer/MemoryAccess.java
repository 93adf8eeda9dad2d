package org.mlir4j.llvm.importer;

import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.llvm.attribute.ModRef;
import org.mlir4j.llvm.spelling.MemoryWords;

/** What a function may do to each kind of memory: two bits for each, for reading and writing. */
record MemoryAccess(int bits) {

  private static final int READS = 0x555;
  private static final int ALL = 0xfff;

  /** The keywords from before {@code memory}. */
  static final Map<String, Integer> OLDER =
      Map.of(
          "readnone",
          0,
          "readonly",
          READS,
          "writeonly",
          READS << 1,
          "argmemonly",
          0xc,
          "inaccessiblememonly",
          0x30,
          "inaccessiblemem_or_argmemonly",
          0x3c);

  /** Reads the arguments of {@code memory}. */
  static MemoryAccess read(Lexer in) {
    int bits = 0;
    do {
      ModRef everywhere = Keywords.ACCESS.accept(in);
      if (everywhere != null) {
        bits = READS * MemoryWords.ACCESSES.indexOf(everywhere);
        continue;
      }
      int start = in.offset();
      int shift = 2 * MemoryWords.KINDS.indexOf(in.word("a kind of memory").text);
      if (shift <= 0) {
        throw in.errorAt(start, "expected a kind of memory or of access");
      }
      in.expect(':');
      bits =
          (bits & ~(3 << shift))
              | MemoryWords.ACCESSES.indexOf(Keywords.ACCESS.expect(in)) << shift;
    } while (in.accept(','));
    return new MemoryAccess(bits);
  }

  /** What a set allows, without its groups. */
  static MemoryAccess of(AttributeSet set) {
    int bits = set.keywords.get("memory") instanceof MemoryAccess stated ? stated.bits : ALL;
    for (String keyword : set.keywords.keySet()) {
      bits &= OLDER.getOrDefault(keyword, ALL);
    }
    return new MemoryAccess(bits);
  }

  MemoryAccess and(MemoryAccess other) {
    return new MemoryAccess(bits & other.bits);
  }

  /** Null if nothing is ruled out. */
  @Nullable Attribute toAttr(Context context) {
    return bits == ALL
        ? null
        : (Attribute)
            context
                .attributeDefinition("llvm.memory_effects")
                .of(
                    IntStream.range(0, MemoryWords.KINDS.size())
                        .mapToObj(i -> MemoryWords.ACCESSES.get((bits >> (2 * i)) & 3))
                        .toArray());
  }
}
