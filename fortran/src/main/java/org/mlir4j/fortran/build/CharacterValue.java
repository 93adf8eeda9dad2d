package org.mlir4j.fortran.build;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.GlobalOp;
import org.mlir4j.fortran.UnboxCharOp;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.PointerType;

/**
 * A character variable of the default kind.
 *
 * @param address where its characters are
 * @param length how many there are, as an index
 */
public record CharacterValue(Value address, Value length) {
  /**
   * A constant, in UTF-8. Its global is added to the module around the builder, unless that has it.
   */
  public static CharacterValue literal(Builder builder, String text) {
    Context context = builder.context();
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    Type type = CharacterType.get(context, 1, bytes.length);
    SymbolRefAttr name =
        SymbolRefAttr.get(context, "_QQclX" + HexFormat.of().withUpperCase().formatHex(bytes));
    Operation module = SymbolTable.nearestScope(builder.insertionBlock().parentRegion().owner());
    if (module == null) {
      throw MlirException.at(builder.location(), "a literal needs a module for its global");
    }
    Block members = module.regionAt(0).entry();
    if (members.symbolNamed(name.leaf()) == null) {
      define(Builder.atEnd(members).locateAt(builder.location()), name, type, bytes);
    }
    return new CharacterValue(
        Fir.addressOf(builder, ReferenceType.get(type), name), Fir.index(builder, bytes.length));
  }

  private static void define(Builder builder, SymbolRefAttr name, Type type, byte[] bytes) {
    Context context = builder.context();
    GlobalOp global =
        Fir.global(
            builder, name.leaf().value(), name, type, null, true, false, "linkonce", null, null);
    OpState text =
        builder
            .state("fir.string_lit")
            .addResult(type)
            .setAttribute("value", StringAttr.ofBytes(context, bytes))
            .setAttribute("size", IntegerAttr.get(context.i64(), bytes.length));
    builder.addBlock(
        global.region(), List.of(), _ -> Fir.hasValue(builder, builder.create(text).resultAt(0)));
  }

  /** A new variable on the stack. A negative length counts as 0. */
  public static CharacterValue temporary(Builder builder, Value length) {
    Type type = anyLength(builder);
    Value count =
        Arith.maxsi(
            builder, Fir.cast(builder, builder.context().index(), length), Fir.index(builder, 0));
    return new CharacterValue(
        Fir.alloca(builder, ReferenceType.get(type), type, List.of(count), List.of()), count);
  }

  /** The variable that a {@code !fir.boxchar<1>} stands for. */
  public static CharacterValue unbox(Builder builder, Value boxed) {
    UnboxCharOp parts =
        Fir.unboxchar(
            builder, ReferenceType.get(anyLength(builder)), builder.context().index(), boxed);
    return new CharacterValue(parts.address(), parts.length());
  }

  private static Type anyLength(Builder builder) {
    return CharacterType.get(builder.context(), 1, ShapedType.DYNAMIC);
  }

  /** The variable as a procedure takes it. */
  public Value box(Builder builder) {
    return Fir.emboxchar(builder, Fir.boxCharType(builder.context(), 1), address, length);
  }

  /** The address of the byte at an index that starts at 0. */
  private Value byteAt(Builder builder, Value index) {
    return Fir.element(
        builder,
        Fir.cast(
            builder,
            ReferenceType.get(
                SequenceType.get(builder.context().integer(Byte.SIZE), ShapedType.DYNAMIC)),
            address),
        index);
  }

  /** {@code this(first:last)}, which shares this variable's memory. */
  public CharacterValue substring(Builder builder, Value first, Value last) {
    Type index = builder.context().index();
    Value skipped = Arith.subi(builder, Fir.cast(builder, index, first), Fir.index(builder, 1));
    return new CharacterValue(
        Fir.convert(builder, ReferenceType.get(anyLength(builder)), byteAt(builder, skipped)),
        Arith.maxsi(
            builder,
            Arith.subi(builder, Fir.cast(builder, index, last), skipped),
            Fir.index(builder, 0)));
  }

  /** {@code this = source}: cut to this length, or filled up with blanks. The two may overlap. */
  public void assign(Builder builder, CharacterValue source) {
    Context context = builder.context();
    Value copied = Arith.minsi(builder, length, source.length);
    Type pointer = PointerType.get(context);
    Llvm.intrMemmove(
        builder,
        Fir.convert(builder, pointer, address),
        false,
        Fir.convert(builder, pointer, source.address),
        Fir.convert(builder, context.i64(), copied));
    Loops.between(
        builder,
        copied,
        Arith.subi(builder, length, Fir.index(builder, 1)),
        index ->
            Fir.store(
                builder,
                Fir.integer(builder, context.integer(Byte.SIZE), ' '),
                byteAt(builder, index)));
  }

  /** {@code this // other}, in a new variable on the stack. */
  public CharacterValue concat(Builder builder, CharacterValue other) {
    CharacterValue joined = temporary(builder, Arith.addi(builder, length, other.length));
    joined.assign(builder, this);
    joined
        .substring(builder, Arith.addi(builder, length, Fir.index(builder, 1)), joined.length)
        .assign(builder, other);
    return joined;
  }
}
