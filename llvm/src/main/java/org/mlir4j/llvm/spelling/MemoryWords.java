package org.mlir4j.llvm.spelling;

import java.util.List;
import org.mlir4j.llvm.attribute.ModRef;

/** The arguments of the {@code memory} attribute. */
public final class MemoryWords {
  private MemoryWords() {}

  /** The kinds of memory, in the dialect's order. The first is never written. */
  public static final List<String> KINDS =
      List.of("other", "argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1");

  /** By two bits: one for reading, and one for writing. */
  public static final List<ModRef> ACCESSES =
      List.of(ModRef.NONE, ModRef.READ, ModRef.WRITE, ModRef.READWRITE);

  /** The arguments for an access to each of the {@link #KINDS}. */
  public static String of(List<ModRef> accesses) {
    StringBuilder text = new StringBuilder(accesses.getFirst().keyword());
    for (int i = 1; i < accesses.size(); i++) {
      if (accesses.get(i) != accesses.getFirst()) {
        text.append(", ").append(KINDS.get(i)).append(": ").append(accesses.get(i).keyword());
      }
    }
    return text.toString();
  }
}
