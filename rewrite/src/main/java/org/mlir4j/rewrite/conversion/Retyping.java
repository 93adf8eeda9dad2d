package org.mlir4j.rewrite.conversion;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.definition.ValueField;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.format.Field;

/**
 * Converts the types of an op or a function, with all that counts or describes its values, and
 * changes nothing else.
 */
final class Retyping {
  private final ConversionRewriter rewriter;
  private final TypeConverter types;
  private final Casts casts;

  Retyping(ConversionRewriter rewriter, Casts casts) {
    this.casts = casts;
    this.rewriter = rewriter;
    types = rewriter.types();
  }

  boolean convertSignature(FunctionLike function) {
    FunctionType old = function.signature();
    FunctionType converted = types.convertSignature(old);
    if (converted == null) {
      return rewriter.decline("a type in " + old + " has no conversion");
    }
    return rewriter.modify(
        function.op(),
        () -> {
          spreadAttributes(function.op(), "arg_attrs", old.inputs());
          spreadAttributes(function.op(), "res_attrs", old.results());
          function.setSignature(converted);
          if (!function.isDeclaration()) {
            rewriter.convertArguments(function.functionBody().entry());
          }
        });
  }

  boolean retype(Operation op, int kept) {
    for (int i = 0; i < op.regionCount(); i++) {
      if (!op.regionAt(i).isEmpty() && !rewriter.canConvert(op.regionAt(i).entry().arguments())) {
        return false;
      }
    }
    if (rewriter.areOneToOne(op.allOperands())
        && rewriter.areOneToOne(op.allResults())
        && (op.resultCount() == 0 || !Casts.endsBlock(op))) {
      return rewriter.modify(op, () -> retypeInPlace(op, kept));
    }
    return rewriter.canConvert(op.allOperands())
        && rewriter.canConvert(op.allResults())
        && fit(op.definition().operands(), field -> changing(op.operandListField(field), kept))
        && fit(op.definition().results(), op::resultListField)
        && replaceByCopy(op, kept);
  }

  private void retypeInPlace(Operation op, int kept) {
    casts.release(op);
    for (int i = kept; i < op.operandCount(); i++) {
      op.useAt(i).set(rewriter.converted(op.operandAt(i)));
    }
    rewriter.retypeInPlace(op.allResults());
    convertBlocks(op);
  }

  private void convertBlocks(Operation op) {
    for (int i = 0; i < op.regionCount(); i++) {
      if (!op.regionAt(i).isEmpty()) {
        rewriter.convertArguments(op.regionAt(i).entry());
      }
    }
    for (int i = 0; i < op.successorCount() && op.has(Branch.class); i++) {
      // Another branch may have converted the block already.
      if (!Value.haveSameTypes(
          op.as(Branch.class).successorOperands(i), op.successorAt(i).arguments())) {
        rewriter.convertArguments(op.successorAt(i));
      }
    }
  }

  private boolean replaceByCopy(Operation op, int kept) {
    Operation copy =
        op.copyWith(op.allOperands(), requireNonNull(types.convertAll(op.resultTypes())));
    convertOperands(copy, kept);
    recountResults(op, copy);
    if (op.has(Call.class)) {
      spreadAttributes(copy, "arg_attrs", op.as(Call.class).callArguments().types());
      spreadAttributes(copy, "res_attrs", op.resultTypes());
    }
    rewriter.insertBefore(op).insert(copy);
    for (int i = 0; i < op.regionCount(); i++) {
      rewriter.moveRegion(op.regionAt(i), copy.regionAt(i));
    }
    convertBlocks(copy);
    return rewriter.replaceWithConverted(op, copy.allResults());
  }

  /** Whether each field that holds at most one value still will. */
  private boolean fit(List<ValueField> fields, IntFunction<List<Value>> values) {
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i).field();
      for (Value value :
          field.arity() == Field.Arity.ONE || field.arity() == Field.Arity.OPTIONAL
              ? values.apply(i)
              : List.<Value>of()) {
        if (types.convert(value.type()) == null) {
          return rewriter.decline(
              "'"
                  + field.name()
                  + "' is one value, but "
                  + value.type()
                  + " does not convert to one type");
        }
      }
    }
    return true;
  }

  /** Goes from the back, so that the ranges still to come stay where they are. */
  private void convertOperands(Operation op, int kept) {
    List<ValueField> fields = op.definition().operands();
    if (op.definition().operandLayout().sizesProperty() < 0
        && fields.stream().allMatch(field -> field.groupSizesProperty() < 0)) {
      convert(changing(op.allOperands(), kept));
      return;
    }
    for (int field = fields.size() - 1; field >= 0; field--) {
      if (fields.get(field).groupSizesProperty() < 0) {
        convert(changing(op.operandListField(field), kept));
      } else {
        for (int group = op.operandGroupsField(field).size() - 1; group >= 0; group--) {
          convert(changing(op.operandGroupsField(field).get(group), kept));
        }
      }
    }
  }

  private void convert(OperandRange range) {
    if (!types.areLegal(range)) {
      range.assign(rewriter.converted(range));
    }
  }

  private static OperandRange changing(OperandRange range, int kept) {
    return range.subList(Math.clamp(kept - (long) range.start(), 0, range.size()), range.size());
  }

  private void recountResults(Operation op, Operation copy) {
    int property = op.definition().resultLayout().sizesProperty();
    if (property >= 0) {
      long[] sizes = new long[op.definition().results().size()];
      Arrays.setAll(
          sizes,
          field ->
              requireNonNull(types.convertAll(Value.typesOf(op.resultListField(field)))).size());
      copy.setPropertyAt(property, DenseArrayAttr.get(op.context().i32(), sizes));
    }
  }

  /** Repeats each dictionary of a list as often as its value splits. */
  private void spreadAttributes(Operation op, String name, List<Type> old) {
    if (op.attribute(name) instanceof ArrayAttr stored && stored.size() == old.size()) {
      List<DictionaryAttr> spread = new ArrayList<>();
      for (int i = 0; i < old.size(); i++) {
        spread.addAll(
            Collections.nCopies(
                requireNonNull(types.convertMany(old.get(i))).size(),
                (DictionaryAttr) stored.elements().get(i)));
      }
      op.setAttribute(name, FunctionLike.stored(spread));
    }
  }
}
