package org.mlir4j.pdl.pdll;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.pdl.EntityKind;

/** The type of a PDLL expression. It prints as it is written. */
sealed interface Sort permits Sort.Single, Sort.Product, Callee {

  static Single of(EntityKind kind) {
    return new Single(kind, null);
  }

  default boolean is(EntityKind kind) {
    return this instanceof Single single && single.kind == kind;
  }

  /** One value of a pattern. An op may be known to have a name. */
  record Single(EntityKind kind, @Nullable String opName) implements Sort {
    /** What is known if both hold, or null if they cannot. */
    @Nullable Single meet(Sort other) {
      if (!(other instanceof Single single) || single.kind != kind) {
        return null;
      }
      return opName == null ? single : single.opName == null || equals(single) ? this : null;
    }

    @Override
    public String toString() {
      return switch (kind.element()) {
        case ATTRIBUTE -> "Attr";
        case OPERATION -> opName == null ? "Op" : "Op<" + opName + ">";
        case TYPE -> kind.isRange() ? "TypeRange" : "Type";
        default -> kind.isRange() ? "ValueRange" : "Value";
      };
    }
  }

  /** A tuple. A member without a label has an empty one. */
  record Product(List<String> labels, List<Single> members) implements Sort {
    static final Product EMPTY = new Product(List.of(), List.of());

    @Override
    public String toString() {
      return IntStream.range(0, members.size())
          .mapToObj(i -> (labels.get(i).isEmpty() ? "" : labels.get(i) + ": ") + members.get(i))
          .collect(Collectors.joining(", ", "(", ")"));
    }
  }
}
