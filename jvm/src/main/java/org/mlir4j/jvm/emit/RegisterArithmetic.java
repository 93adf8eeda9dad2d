package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.CmpFOp;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.dialects.arith.TruncFOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.jvm.analysis.Pairs;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Species;
import org.mlir4j.jvm.value.VectorApi;
import org.mlir4j.jvm.value.Vectors;

/** The elementwise ops on vectors in registers. */
final class RegisterArithmetic {
  /** Ops, and the {@code VectorOperators} that do the same. */
  private static final String LANEWISE =
      """
       arith.addf=ADD arith.subf=SUB arith.mulf=MUL arith.divf=DIV arith.negf=NEG arith.maximumf=MAX
       arith.minimumf=MIN arith.addi=ADD arith.subi=SUB arith.muli=MUL arith.andi=AND arith.ori=OR
       arith.xori=XOR arith.maxsi=MAX arith.minsi=MIN arith.maxui=UMAX arith.minui=UMIN arith.shli=LSHL
       arith.shrsi=ASHR arith.shrui=LSHR math.absi=ABS math.ctpop=BIT_COUNT math.ctlz=LEADING_ZEROS_COUNT
       math.cttz=TRAILING_ZEROS_COUNT math.absf=ABS math.sqrt=SQRT math.cbrt=CBRT math.fma=FMA vector.fma=FMA
       math.exp=EXP math.expm1=EXPM1 math.log=LOG math.log1p=LOG1P math.log10=LOG10 math.sin=SIN math.cos=COS
       math.tan=TAN math.asin=ASIN math.acos=ACOS math.atan=ATAN math.atan2=ATAN2 math.sinh=SINH math.cosh=COSH
      \
      """;

  private final Map<String, String> operators = Pairs.of(LANEWISE);
  private final Map<String, Function<Piece, Expr>> onNumbers = new HashMap<>();
  private final Map<String, Function<Piece, Expr>> onMasks = new HashMap<>();

  RegisterArithmetic() {
    for (String name : operators.keySet()) {
      onNumbers.put(
          name, piece -> lanewise(name, piece.op().allOperands().stream().map(piece::of).toList()));
    }
    RegisterMath.addTo(onNumbers);
    onNumbers.put("arith.maxnumf", piece -> ignoringNaN(piece, "max"));
    onNumbers.put("arith.minnumf", piece -> ignoringNaN(piece, "min"));
    onNumbers.put(
        "math.rsqrt",
        piece ->
            piece
                .target()
                .make("broadcast", Literal.of(piece.target().number().carrier(), 1))
                .invoke("div", piece.operand(0).invoke("sqrt")));
    onNumbers.put("arith.cmpi", RegisterArithmetic::compareIntegers);
    onNumbers.put("arith.cmpf", RegisterArithmetic::compareFloats);
    onNumbers.put(
        "arith.bitcast",
        piece ->
            piece
                .operand(0)
                .invoke("reinterpretShape", piece.target().constant(), Literal.ZERO)
                .cast(piece.target().vectorType()));
    for (String name :
        List.of("extsi", "trunci", "index_cast", "sitofp", "fptosi", "extf", "truncf")) {
      onNumbers.put(
          "arith." + name,
          piece ->
              piece
                  .operand(0)
                  .invoke("castShape", piece.target().constant(), Literal.ZERO)
                  .cast(piece.target().vectorType()));
    }
    onNumbers.put(
        "arith.extui",
        piece ->
            piece
                .operand(0)
                .invoke(
                    "convertShape",
                    VectorApi.operator(
                        "ZERO_EXTEND_" + piece.source().letter() + "2" + piece.target().letter()),
                    piece.target().constant(),
                    Literal.ZERO)
                .cast(piece.target().vectorType()));
    for (String name : List.of("and", "or", "xor")) {
      onMasks.put("arith." + name + "i", piece -> piece.operand(0).invoke(name, piece.operand(1)));
    }
    onMasks.put(
        "arith.select",
        piece ->
            piece
                .operand(2)
                .invoke(
                    "blend",
                    piece.operand(1),
                    piece.maskFor(piece.target(), piece.op().operandAt(0))));
    onMasks.put("arith.extui", piece -> widen(piece, 1));
    onMasks.put("arith.uitofp", piece -> widen(piece, 1));
    onMasks.put("arith.extsi", piece -> widen(piece, -1));
  }

  /** What computes a piece of an op's result; null if the Vector API has nothing for it. */
  @Nullable Function<Piece, Expr> ruleFor(Operation op) {
    if (op.operandCount() == 0
        || op.resultCount() != 1
        || (op instanceof TruncFOp narrowing && narrowing.roundingmode() != null)) {
      return null;
    }
    boolean givesMask = Vectors.isMask(op.resultAt(0));
    if (Vectors.isMask(op.operandAt(0))) {
      return givesMask && op.opName().equals("arith.select") ? null : onMasks.get(op.opName());
    }
    return givesMask && !op.opName().startsWith("arith.cmp") ? null : onNumbers.get(op.opName());
  }

  /** Whether one operator does the op of this name. */
  boolean hasOperator(String name) {
    return operators.containsKey(name);
  }

  Expr operator(String name) {
    return VectorApi.operator(requireNonNull(operators.get(name)));
  }

  Expr lanewise(String name, List<Expr> operands) {
    return operands
        .getFirst()
        .invoke(
            "lanewise",
            Stream.concat(Stream.of(operator(name)), operands.stream().skip(1))
                .toArray(Expr[]::new));
  }

  private static Expr ignoringNaN(Piece piece, String method) {
    Expr a = piece.operand(0);
    Expr b = piece.operand(1);
    return a.invoke(method, b)
        .invoke("blend", b, VectorApi.compare(a, "NE", a))
        .invoke("blend", a, VectorApi.compare(b, "NE", b));
  }

  private static Expr compareIntegers(Piece piece) {
    String predicate = ((CmpIOp) piece.op()).predicate().name();
    return piece.held(
        piece.source(),
        VectorApi.compare(piece.operand(0), predicate.replace("S", ""), piece.operand(1)));
  }

  private static Expr compareFloats(Piece piece) {
    Function<String, Expr> holds =
        operator -> VectorApi.compare(piece.operand(0), operator, piece.operand(1));
    CmpFPredicate predicate = ((CmpFOp) piece.op()).predicate();
    return piece.held(
        piece.source(),
        switch (predicate) {
          case FALSE, TRUE ->
              piece
                  .source()
                  .constant()
                  .invoke("maskAll", Literal.of(predicate == CmpFPredicate.TRUE ? 1 : 0));
          case OEQ, OLT, OLE, OGT, OGE, UNE -> holds.apply(predicate.name().substring(1));
          case ONE -> holds.apply("LT").invoke("or", holds.apply("GT"));
          case ORD -> holds.apply("LT").invoke("or", holds.apply("GE"));
          case UGE -> holds.apply("LT").invoke("not");
          case UGT -> holds.apply("LE").invoke("not");
          case ULE -> holds.apply("GT").invoke("not");
          case ULT -> holds.apply("GE").invoke("not");
          case UEQ -> holds.apply("LT").invoke("or", holds.apply("GT")).invoke("not");
          case UNO -> holds.apply("LT").invoke("or", holds.apply("GE")).invoke("not");
        });
  }

  /** A number where the mask is on, and 0 elsewhere. */
  private static Expr widen(Piece piece, int number) {
    Species target = piece.target();
    return target
        .make("zero")
        .invoke(
            "blend",
            Literal.of(target.number().carrier(), number),
            piece.maskFor(target, piece.op().operandAt(0)));
  }
}
