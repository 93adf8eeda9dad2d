package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.GepFlag;
import org.mlir4j.llvm.attribute.Overflow;
import org.mlir4j.llvm.importer.Constant.Kind;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;

/** Reads constants and constant expressions, and folds those that LLVM folds as it reads. */
final class ConstantReader {
  private final Lexer in;
  private final Unit unit;
  private final TypeReader types;

  ConstantReader(Lexer in, Unit unit, TypeReader types) {
    this.in = in;
    this.unit = unit;
    this.types = types;
  }

  Constant typed() {
    return constant(types.type());
  }

  /** Integers repeat wherever they stand; the floats of a table seldom do. */
  Constant constant(Type type) {
    return type instanceof IntegerType ? remembered(type) : read(type);
  }

  /** A constant that is one word is worked out once. */
  Constant remembered(Type type) {
    Word spelling = in.peekLiteral();
    Constant constant = spelling == null ? null : spelling.constant(type);
    if (spelling != null && constant != null) {
      in.take(spelling);
      return constant;
    }
    int start = in.offset();
    constant = read(type);
    if (spelling != null && in.tookOnly(spelling, start)) {
      spelling.remember(constant);
    }
    return constant;
  }

  private Constant read(Type type) {
    int start = in.offset();
    int c = in.peek();
    if (Lexer.isDigit(c)
        || c == '-'
        || c == '+'
        || ((c == 'u' || c == 's') && in.peekSecond() == '0')) {
      return Constant.of(type, NumberReader.read(in, type));
    }
    in.enter();
    Constant constant = c == '@' ? address(type) : in.atWord() ? named(type) : aggregate(type);
    in.leave();
    if (constant.type != type) {
      throw in.errorAt(start, "expected a constant of type %s, not %s", type, constant.type);
    }
    return constant;
  }

  private Constant address(Type type) {
    int start = in.offset();
    if (!(type instanceof PointerType)) {
      throw in.error("the address of a global is a pointer, not %s", type);
    }
    return new Constant(Kind.ADDRESS, type, unit.symbols.use(in.name('@'), start), List.of());
  }

  private Constant named(Type type) {
    int start = in.offset();
    Word word = in.word("a value");
    return switch (word.text) {
      case "true", "false" ->
          Constant.of(
              unit.context.i1(), IntegerAttr.ofBool(unit.context, word.text.equals("true")));
      case "null" ->
          Constant.zero(type instanceof PointerType ? type : PointerType.get(unit.context));
      case "zeroinitializer" -> Constant.zero(type);
      case "undef" -> new Constant(Kind.UNDEF, type);
      case "poison" -> new Constant(Kind.POISON, type);
      case "none" -> new Constant(Kind.NONE, type);
      case "c" -> text();
      case "splat" -> splat(type);
      case "blockaddress" -> blockAddress(type);
      case "dso_local_equivalent" ->
          new Constant(Kind.EQUIVALENT, type, Kind.EQUIVALENT, List.of(address(type)));
      case "extractelement", "insertelement" -> lane(word.text);
      case "getelementptr" -> offset();
      case "add", "sub", "xor" -> arithmetic(word.text);
      case "trunc", "ptrtoint", "inttoptr", "bitcast", "addrspacecast" -> cast(word.text);
      case "no_cfi", "ptrauth", "ptrtoaddr", "shufflevector" ->
          throw in.errorAt(start, "a constant made by '%s' cannot be imported", word);
      default -> throw in.errorAt(start, "expected a value, not '%s'", word);
    };
  }

  private Constant text() {
    byte[] bytes = in.string();
    Type type = ArrayType.get(unit.context.integer(8), bytes.length);
    for (byte b : bytes) {
      if (b != 0) {
        return new Constant(Kind.TEXT, type, StringAttr.ofBytes(unit.context, bytes), List.of());
      }
    }
    return Constant.zero(type);
  }

  private Constant splat(Type type) {
    if (!(type instanceof VectorType vector)) {
      throw in.error("a splat is a vector, not %s", type);
    }
    in.expect('(');
    Constant lane = member(vector.elementType());
    in.expect(')');
    return Constant.aggregate(Kind.SPLAT, type, List.of(lane));
  }

  private Constant member(Type expected) {
    int start = in.offset();
    Constant member = typed();
    if (member.type != expected) {
      throw in.errorAt(start, "expected a member of type %s, not %s", expected, member.type);
    }
    return member;
  }

  private Constant aggregate(Type type) {
    int start = in.offset();
    boolean struct = type instanceof StructType;
    boolean packed = struct && in.accept('<');
    if (!in.accept(struct ? '{' : type instanceof VectorType ? '<' : '[')
        || !(type instanceof VectorType || LlvmType.isAggregate(type))) {
      throw in.errorAt(start, "expected a value of type %s", type);
    }
    long count =
        type instanceof VectorType vector ? vector.elementCount() : LlvmType.memberCount(type);
    List<Constant> members = new ArrayList<>();
    while (in.hasItem(members.isEmpty(), struct ? '}' : type instanceof VectorType ? '>' : ']')) {
      if (members.size() == count) {
        throw in.error("%s has only %s member(s)", type, count);
      }
      members.add(
          member(
              type instanceof VectorType
                  ? type.elementOrSelf()
                  : LlvmType.memberAt(type, members.size())));
    }
    if (packed) {
      in.expect('>');
    }
    if (members.size() != count) {
      throw in.errorAt(start, "%s has %s member(s), not %s", type, count, members.size());
    }
    return count == 0 && !struct
        ? new Constant(Kind.POISON, type)
        : Constant.aggregate(Kind.AGGREGATE, type, members);
  }

  private Constant blockAddress(Type type) {
    in.expect('(');
    Global function = address(type).data(Global.class);
    in.expect(',');
    Object label = in.name('%').key();
    in.expect(')');
    unit.takesBlockAddresses = true;
    function.addressedBlocks.merge(label, in.offset(), Math::min);
    return new Constant(Kind.BLOCK, type, new Constant.Label(function, label), List.of());
  }

  private Constant offset() {
    Set<GepFlag> flags = Flags.offset(in);
    if (in.accept("inrange")) {
      in.skipBrackets('(', ')');
      unit.losses.add("'inrange'");
    }
    in.expect('(');
    Type element = types.type();
    in.expect(',');
    Constant base = typed();
    List<Constant> operands = new ArrayList<>(List.of(base));
    Type result = base.type;
    boolean moves = false;
    while (in.hasItem(false, ')')) {
      Constant index = typed();
      operands.add(index);
      moves |= !index.isZero();
      result =
          index.type instanceof VectorType lanes
              ? lanes.withElementType(result.elementOrSelf())
              : result;
    }
    if (base.kind == Kind.POISON || base.kind == Kind.UNDEF) {
      return new Constant(base.kind, result);
    }
    return !moves && result == base.type
        ? base
        : new Constant(
            Kind.EXPRESSION,
            result,
            new Constant.Expression("getelementptr", flags, element),
            operands);
  }

  private Constant arithmetic(String opcode) {
    Set<Overflow> flags = opcode.equals("xor") ? Set.of() : Flags.overflow(in);
    in.expect('(');
    Constant lhs = typed();
    in.expect(',');
    Constant rhs = member(lhs.type);
    in.expect(')');
    IntegerAttr a = lhs.integer();
    IntegerAttr b = rhs.integer();
    if (a != null && b != null) {
      return Constant.of(
          lhs.type,
          IntegerAttr.get(
              lhs.type,
              switch (opcode) {
                case "add" -> a.value().add(b.value());
                case "sub" -> a.value().sub(b.value());
                default -> a.value().xor(b.value());
              }));
    }
    return rhs.isZero()
        ? lhs
        : new Constant(
            Kind.EXPRESSION,
            lhs.type,
            new Constant.Expression(opcode, flags, null),
            a != null && !opcode.equals("sub") ? List.of(rhs, lhs) : List.of(lhs, rhs));
  }

  private Constant cast(String opcode) {
    in.expect('(');
    Constant operand = typed();
    in.expect("to");
    Type type = types.type();
    in.expect(')');
    if (operand.type == type) {
      return operand;
    }
    if (operand.kind == Kind.POISON || operand.kind == Kind.UNDEF) {
      return new Constant(operand.kind, type);
    }
    if (operand.isZero() && !opcode.equals("addrspacecast")) {
      return Constant.zero(type);
    }
    IntegerAttr integer = operand.integer();
    if (integer != null
        && opcode.equals("trunc")
        && type instanceof IntegerType
        && type.bitWidth() < operand.type.bitWidth()) {
      return Constant.of(type, IntegerAttr.get(type, integer.value().truncate(type.bitWidth())));
    }
    return new Constant(
        Kind.EXPRESSION, type, new Constant.Expression(opcode, Set.of(), null), List.of(operand));
  }

  /** An expression whose type is not written before it. */
  Constant untypedExpression() {
    return named(PointerType.get(unit.context));
  }

  private Constant lane(String opcode) {
    in.expect('(');
    List<Constant> operands = new ArrayList<>(List.of(typed()));
    while (in.hasItem(false, ')')) {
      operands.add(typed());
    }
    Type vector = operands.getFirst().type;
    return new Constant(
        Kind.EXPRESSION,
        opcode.equals("insertelement") ? vector : vector.elementOrSelf(),
        new Constant.Expression(opcode, Set.of(), null),
        operands);
  }
}
