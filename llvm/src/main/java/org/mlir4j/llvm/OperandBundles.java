package org.mlir4j.llvm;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.cf.JumpSyntax;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;

/** Tagged groups of further operands of a call: {@code ["tag"(%x : i32), "other"()]}. */
public final class OperandBundles implements Directive {
  /** Bundles as they were read. The types are those of all groups together. */
  record Read(List<List<ValueName>> groups, List<Type> types, @Nullable ArrayAttr tags) {
    /** Gives them to an op, as its last field. */
    void addTo(OpParser in, OpState state) {
      long[] sizes = new long[groups.size()];
      List<ValueName> names = new ArrayList<>(0);
      for (int i = 0; i < sizes.length; i++) {
        sizes[i] = groups.get(i).size();
        names.addAll(groups.get(i));
      }
      state
          .addOperands(in.resolve(names, types))
          .setAttribute("op_bundle_sizes", DenseArrayAttr.get(in.context().i32(), sizes))
          .setProperty("op_bundle_tags", tags);
    }
  }

  static Read read(OpParser in) {
    if (!in.at('[')) {
      return new Read(List.of(), List.of(), null);
    }
    List<Type> types = new ArrayList<>();
    List<StringAttr> tags = new ArrayList<>();
    List<List<ValueName>> groups =
        in.delimited(
            '[',
            () -> {
              tags.add(in.stringAttribute());
              in.expect('(');
              List<ValueName> names = JumpSyntax.parseOperands(in, types);
              in.expect(')');
              return names;
            },
            ']');
    return new Read(groups, types, tags.isEmpty() ? null : ArrayAttr.get(in.context(), tags));
  }

  /** Writes the bundles after the prefix, if there are any. */
  static void write(
      OpPrinter out, String prefix, List<OperandRange> groups, @Nullable Attribute tags) {
    if (!(tags instanceof ArrayAttr names) || groups.isEmpty()) {
      return;
    }
    out.print(prefix).print('[');
    for (int i = 0; i < groups.size(); i++) {
      out.print(i == 0 ? "" : ", ")
          .print(names.elements().get(i))
          .print('(')
          .printValues(groups.get(i))
          .print(groups.get(i).isEmpty() ? "" : " : ")
          .printTypesOf(groups.get(i))
          .print(')');
    }
    out.print(']');
  }

  /** Throws unless each group has a string as its tag. */
  public static void verify(Operation op, List<OperandRange> groups, @Nullable ArrayAttr tags) {
    if (tags == null
        ? !groups.isEmpty()
        : tags.size() != groups.size()
            || !tags.elements().stream().allMatch(StringAttr.class::isInstance)) {
      throw op.error(
          "it needs a string as the tag of each of its %s operand bundle(s)", groups.size());
    }
  }

  @Override
  public void parse(OpParser in, Parsed arguments) {
    Read read = read(in);
    arguments.setOperandGroups(0, read.groups);
    arguments.setTypes(1, read.types);
    arguments.setAttribute(2, read.tags);
  }

  @Override
  public void print(OpPrinter out, Printed arguments) {
    if (arguments.attribute(2) instanceof ArrayAttr tags && tags.size() == 0) {
      // Upstream leaves a space where an empty list of bundles is.
      out.print(' ');
    }
    write(out, " ", arguments.operandGroups(0), arguments.attribute(2));
  }
}
