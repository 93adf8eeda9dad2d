package org.mlir4j.fortran;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The address of a part of a value in memory. Indices start at 0. */
@Op("fir.coordinate_of")
public abstract class CoordinateOp extends FirOp implements NoMemoryEffect {
  /** What {@link #fieldIndices} has where a step is an operand. */
  public static final int OPERAND = Integer.MIN_VALUE;

  @Operand(Holds.Variable.class)
  public abstract Value ref();

  @Operand(Holds.Coordinate.class)
  public abstract OperandRange coor();

  @Property
  public abstract Type baseType();

  @Property(name = "field_indices")
  public abstract int @Nullable [] fieldIndices();

  @Result(Holds.PartAddress.class)
  public abstract Value res();

  /** One step into a value: an operand, or else the position of a component. */
  public record Step(@Nullable Value operand, int field) {
    /** The number that the step is known to be, or null. */
    public @Nullable Long constant() {
      return operand == null ? Long.valueOf(field) : Parts.constant(operand);
    }
  }

  /** All steps, in order. */
  public final List<Step> steps() {
    int[] fields = fieldIndices();
    int count = fields == null ? operandCount() - 1 : fields.length;
    List<Step> steps = new ArrayList<>(count);
    for (int i = 0, next = 1; i < count; i++) {
      steps.add(
          fields == null || fields[i] == OPERAND
              ? new Step(operandAt(next++), OPERAND)
              : new Step(null, fields[i]));
    }
    return steps;
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    List<ValueName> operands = new ArrayList<>(List.of(in.operand()));
    List<@Nullable String> names = new ArrayList<>();
    while (in.accept(',')) {
      boolean isOperand = in.atOperand();
      if (isOperand) {
        operands.add(in.operand());
      }
      names.add(isOperand ? null : in.keyword());
    }
    in.attributes(state);
    in.expect(':');
    FunctionType type = in.type(FunctionType.class);
    List<Value> values = in.resolve(operands, type.inputs());
    state
        .addOperand(values.getFirst())
        .addOperands(values.subList(1, values.size()))
        .addResults(type.results())
        .setProperty("baseType", type.inputs().getFirst());
    if (names.size() >= operands.size()) {
      state.setProperty("field_indices", positions(type.inputs().getFirst(), names));
    }
  }

  private static int[] positions(Type base, List<@Nullable String> names) {
    int[] positions = new int[names.size()];
    Type holder = FirTypes.scalar(FirTypes.data(base));
    for (int i = 0; i < positions.length; i++) {
      String name = names.get(i);
      if (name == null) {
        positions[i] = OPERAND;
      } else if (holder instanceof RecordType record && record.indexOf(name) >= 0) {
        positions[i] = record.indexOf(name);
        holder = FirTypes.scalar(record.fields().get(positions[i]).type());
      } else {
        throw MlirException.of("%s has no component '%s'", holder, name);
      }
    }
    return positions;
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ').print(ref());
    Type holder = FirTypes.scalar(FirTypes.data(ref().type()));
    for (Step step : steps()) {
      out.print(", ");
      if (step.operand != null) {
        out.print(step.operand);
      } else {
        RecordType.Member member = ((RecordType) holder).fields().get(step.field);
        out.print(member.name());
        holder = FirTypes.scalar(member.type());
      }
    }
    out.printAttributes(this, "baseType", "field_indices")
        .print(" : ")
        .printFunctionType(operandTypes(), resultTypes());
  }

  @Override
  protected void verifySelf() {
    verifyFields();
    Type base = ref().type();
    Type type = FirTypes.contents(base);
    if (base instanceof AddressType) {
      require(
          !(type instanceof SequenceType array)
              || (array.rank() > 0 && array.constantRows() >= array.rank() - 1),
          "only the last extent of an array without a descriptor may be unknown");
      require(
          type instanceof SequenceType
              || type instanceof ComplexType
              || type instanceof RecordType
              || type instanceof TupleType
              || (type instanceof CharacterType string && string.length() != 1),
          "the value at the address has no parts");
    }
    verifySteps();
  }

  /** Each step must have a part to enter. */
  private void verifySteps() {
    Type base = ref().type();
    Type type = FirTypes.contents(base);
    List<Step> steps = steps();
    int pending = 0;
    for (Step step : steps) {
      if (step.operand != null && step.operand.definingOp() instanceof LenParamIndexOp length) {
        require(steps.size() == 1, "a length parameter must be the only step");
        require(
            base instanceof BoxType && type == length.holder(),
            "a length parameter is read from the descriptor of its own type");
        return;
      }
      if (pending == 0 && type instanceof SequenceType array) {
        pending = Math.max(array.rank(), 1);
        type = array.elementType();
      }
      if (pending > 0) {
        pending--;
      } else if (type instanceof CharacterType string) {
        require(string.length() != 1, "a single character has no parts");
        type = CharacterType.get(context(), string.kind(), 1);
        require(
            type == FirTypes.pointeeOrSelf(res().type()),
            "the result must be the address of one character of the same kind");
      } else if (type instanceof ComplexType complex) {
        type = complex.elementType();
      } else {
        List<Type> members = FirTypes.members(type);
        require(members != null, "it has more steps than the value has levels");
        Long position = step.constant();
        if (members == null || position == null || position < 0 || position >= members.size()) {
          return;
        }
        type = members.get(position.intValue());
      }
    }
  }

  private void verifyFields() {
    int[] fields = fieldIndices();
    if (fields == null) {
      return;
    }
    Type holder = FirTypes.scalar(FirTypes.data(ref().type()));
    int operands = 0;
    for (int field : fields) {
      if (field == OPERAND) {
        operands++;
      } else if (holder instanceof RecordType record
          && field >= 0
          && field < record.fields().size()) {
        holder = FirTypes.scalar(record.fields().get(field).type());
      } else {
        throw error("%s has no component number %s", holder, field);
      }
    }
    require(operands == coor().size(), "'field_indices' must have a place for each operand");
  }
}
