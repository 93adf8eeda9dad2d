package org.mlir4j.ods.irdl;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.schema.Enumeration;

/** How many values an operand or a result stands for. */
@Enumeration(attribute = "irdl.variadicity", width = 32, brackets = false)
public enum Variadicity {
  SINGLE,
  OPTIONAL,
  VARIADIC;

  String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Reads one, if one is next. */
  static @Nullable Variadicity accept(Parser in) {
    for (Variadicity each : values()) {
      if (in.accept(each.keyword())) {
        return each;
      }
    }
    return null;
  }
}
