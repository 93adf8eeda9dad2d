package org.mlir4j.gpu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.type.MemRefType;

/** The syntax and the rules of {@link HasAttributions}. */
final class Attributions {
  private Attributions() {}

  /** Reads {@code keyword(%a : type, ...)}, if the keyword is next. */
  static List<Argument> parse(OpParser in, String keyword, boolean allowsAttributes) {
    return in.accept(keyword)
        ? in.delimited('(', () -> in.typedArgument(allowsAttributes), ')')
        : List.of();
  }

  static void print(
      OpPrinter out,
      String keyword,
      List<Value> buffers,
      @Nullable List<DictionaryAttr> attributes) {
    for (int i = 0; i < buffers.size(); i++) {
      out.print(i == 0 ? " " + keyword + "(" : ", ")
          .print(buffers.get(i))
          .print(" : ")
          .print(buffers.get(i).type());
      if (attributes != null && i < attributes.size() && !attributes.get(i).isEmpty()) {
        out.print(' ').printDictionary(attributes.get(i).entries());
      }
    }
    out.print(buffers.isEmpty() ? "" : ")");
  }

  static void verify(HasAttributions owner) {
    if (owner.body().isEmpty()) {
      throw owner.op().error("it needs a body");
    }
    int needed = owner.firstAttribution() + owner.workgroupCount();
    if (owner.body().entry().argumentCount() < needed) {
      throw owner.op().error("its body needs at least %s argument(s)", needed);
    }
    verify(owner.op(), owner.workgroupAttributions(), AddressSpace.WORKGROUP);
    verify(owner.op(), owner.privateAttributions(), AddressSpace.PRIVATE);
  }

  private static void verify(Operation op, List<Value> buffers, AddressSpace space) {
    for (Value buffer : buffers) {
      AddressSpace given = AddressSpace.of(buffer.type());
      if (!(buffer.type() instanceof MemRefType) || (given != null && given != space)) {
        throw op.error(
            "an attribution must be a memref in %s, not %s",
            space.attribute(op.context()), buffer.type());
      }
    }
  }
}
