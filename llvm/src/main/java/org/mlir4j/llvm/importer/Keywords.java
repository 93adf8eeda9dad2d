package org.mlir4j.llvm.importer;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.llvm.attribute.AtomicBinOp;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.ComdatKind;
import org.mlir4j.llvm.attribute.FCmpPredicate;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.attribute.FramePointerKind;
import org.mlir4j.llvm.attribute.ICmpPredicate;
import org.mlir4j.llvm.attribute.LinkVisibility;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.attribute.ModRef;
import org.mlir4j.llvm.spelling.EnumWords;

/** The constants of an enum, by the keywords that LLVM has for them. */
final class Keywords<E extends Enum<E>> {
  static final Keywords<Linkage> LINKAGE =
      new Keywords<>(Linkage.values(), Linkage::keyword, "linkage");
  static final Keywords<LinkVisibility> VISIBILITY =
      new Keywords<>(LinkVisibility.values(), LinkVisibility::keyword, "visibility");
  static final Keywords<ComdatKind> COMDAT =
      new Keywords<>(ComdatKind.values(), ComdatKind::keyword, "kind of comdat");
  static final Keywords<ICmpPredicate> INTEGER_PREDICATE =
      new Keywords<>(ICmpPredicate.values(), ICmpPredicate::keyword, "predicate");
  static final Keywords<FCmpPredicate> FLOAT_PREDICATE =
      new Keywords<>(FCmpPredicate.values(), FCmpPredicate::keyword, "predicate");
  static final Keywords<AtomicBinOp> ATOMIC =
      new Keywords<>(AtomicBinOp.values(), AtomicBinOp::keyword, "kind of atomic operation");
  static final Keywords<AtomicOrdering> ORDERING =
      new Keywords<>(AtomicOrdering.values(), AtomicOrdering::keyword, "memory ordering");
  static final Keywords<FastMathFlag> FAST_MATH =
      new Keywords<>(FastMathFlag.values(), FastMathFlag::keyword, "flag");
  static final Keywords<ModRef> ACCESS =
      new Keywords<>(ModRef.values(), ModRef::keyword, "kind of access");
  static final Keywords<FramePointerKind> FRAME_POINTER =
      new Keywords<>(FramePointerKind.values(), FramePointerKind::keyword, "kind of frame pointer");
  static final Keywords<CallingConvention> CONVENTION =
      new Keywords<>(CallingConvention.values(), EnumWords::of, "calling convention");

  private final Map<String, E> constants = new HashMap<>();
  private final String what;

  Keywords(E[] values, Function<E, String> keyword, String what) {
    this.what = what;
    for (E value : values) {
      constants.put(EnumWords.of(keyword.apply(value)), value);
    }
  }

  @Nullable E find(String keyword) {
    return constants.get(keyword);
  }

  @Nullable E accept(Lexer in) {
    if (!in.atWord()) {
      return null;
    }
    int start = in.offset();
    E found = find(in.word(what).text);
    if (found == null) {
      in.moveTo(start);
    }
    return found;
  }

  E expect(Lexer in) {
    E found = accept(in);
    if (found == null) {
      throw in.expected("a " + what);
    }
    return found;
  }

  /** A calling convention by name or number. Without one it is that of C. */
  static CallingConvention convention(Lexer in) {
    int start = in.offset();
    CallingConvention named = CONVENTION.accept(in);
    if (named != null || in.peek() != 'c' || in.peekSecond() != 'c') {
      return named != null ? named : CallingConvention.C;
    }
    in.moveTo(start + 2);
    long number = in.integer();
    for (CallingConvention convention : CallingConvention.values()) {
      if (convention.number() == number) {
        return convention;
      }
    }
    throw in.errorAt(start, "the llvm dialect has no calling convention %s", number);
  }
}
