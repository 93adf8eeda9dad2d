package org.mlir4j.dialects.affine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.FloorDivSIOp;
import org.mlir4j.dialects.arith.RemainderOp;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Findings;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.ir.trait.AffineScope;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.type.IndexType;

/**
 * Works out the {@link Role} of values. It remembers its answers, so it serves only while the IR
 * stays as it is.
 */
public final class Roles {
  private @Nullable Operation user;
  private Map<Value, Role> known = Map.of();
  private final Map<@Nullable Region, Map<Value, Role>> knownByScope = new HashMap<>();

  /** Knows nothing yet. */
  public Roles() {}

  /** The region of the nearest {@link AffineScope} around an op. */
  private static @Nullable Region scopeOf(Operation op) {
    for (Operation inner = op, outer = op.parentOp();
        outer != null;
        inner = outer, outer = outer.parentOp()) {
      if (outer.has(AffineScope.class)) {
        return inner.parentRegion();
      }
    }
    return null;
  }

  /** Whether an {@link AffineScope} directly holds the value's definition. */
  public static boolean isTopLevel(Value value) {
    Operation holder = holderOf(value);
    return holder != null && holder.has(AffineScope.class);
  }

  private static @Nullable Operation holderOf(Value value) {
    return value instanceof OpResult result
        ? result.owner().parentOp()
        : value.parentBlock().parentOp();
  }

  /** Whether the value counts the iterations of an affine loop. */
  static boolean isInductionVariable(Value value) {
    if (!(value instanceof BlockArgument argument)) {
      return false;
    }
    Operation loop = argument.parentBlock().parentOp();
    return loop instanceof AffineForOp ? argument.index() == 0 : loop instanceof AffineParallelOp;
  }

  /** The role of a value where it is defined. */
  public static Role of(Value value) {
    Operation definer = value.definingOp();
    Role plain = plainRole(value);
    if (plain != null || definer == null) {
      return plain != null ? plain : isInductionVariable(value) ? Role.DIMENSION : Role.NONE;
    }
    return new Roles().solve(value, definer, new HashMap<>());
  }

  /** The role of a value for an op that uses it. */
  public Role of(Value value, Operation user) {
    Role plain = plainRole(value);
    if (plain != null) {
      return plain;
    }
    return solve(value, user, knownByScope.computeIfAbsent(scopeOf(user), _ -> new HashMap<>()));
  }

  private Role solve(Value value, Operation user, Map<Value, Role> known) {
    this.user = user;
    this.known = known;
    Deque<Value> pending = new ArrayDeque<>();
    pending.push(value);
    while (!pending.isEmpty()) {
      advance(pending);
    }
    return requireNonNull(known.get(value));
  }

  /** Throws unless the first operands are valid dimensions and the others valid symbols. */
  static void verify(Operation user, OperandRange operands, int dimCount, Findings findings) {
    for (int i = 0; i < operands.size(); i++) {
      Value operand = operands.get(i);
      if ((i < dimCount && isInductionVariable(operand)) || plainRole(operand) == Role.SYMBOL) {
        continue;
      }
      Role role = findings.get(Roles.class, Roles::new).of(operand, user);
      if (i < dimCount ? role == Role.NONE : role != Role.SYMBOL) {
        if (operand.definingOp() instanceof UnrealizedConversionCastOp) {
          throw user.error(
              "operand %s is no longer a valid %s, since a lowering has left a cast in its place; run lower-affine first",
              operands.start() + i, i < dimCount ? "dimension" : "symbol");
        }
        throw user.error(
            i < dimCount
                ? "operand %s is not a valid dimension: it must be an affine function of induction variables and symbols"
                : "operand %s is not a valid symbol: it must not change within the affine scope",
            operands.start() + i);
      }
    }
  }

  /** The role, if it depends neither on other values nor on the user. */
  private static @Nullable Role plainRole(Value value) {
    if (!(value.type() instanceof IndexType)) {
      return Role.NONE;
    }
    return isTopLevel(value) || value.constant() != null ? Role.SYMBOL : null;
  }

  /**
   * Settles the value on top, or pushes the inputs that it waits for. Meanwhile it has no role,
   * which ends cycles.
   */
  private void advance(Deque<Value> pending) {
    Value value = pending.element();
    boolean firstVisit = known.putIfAbsent(value, Role.NONE) == null;
    Role role = plainRole(value);
    Operation op = value.definingOp();
    if (role == null && isAboveScope(value)) {
      role = Role.SYMBOL;
    }
    if (role == null && op != null) {
      List<Value> inputs = inputsOf(op);
      if (inputs != null) {
        if (firstVisit && pushUnknown(inputs, pending)) {
          return;
        }
        role = combine(op, inputs);
      }
    }
    known.put(value, role != null ? role : isInductionVariable(value) ? Role.DIMENSION : Role.NONE);
    pending.pop();
  }

  private boolean pushUnknown(List<Value> inputs, Deque<Value> pending) {
    int before = pending.size();
    for (int i = 0; i < inputs.size(); i++) {
      if (!known.containsKey(inputs.get(i))) {
        pending.push(inputs.get(i));
      }
    }
    return pending.size() > before;
  }

  private Role combine(Operation op, List<Value> inputs) {
    boolean isAffine = op instanceof AffineApplyOp || op instanceof BasisOp;
    Role role = Role.SYMBOL;
    for (int i = 0; i < inputs.size() && role != Role.NONE; i++) {
      Role input = known.get(inputs.get(i));
      if (input != Role.SYMBOL) {
        role = isAffine && input == Role.DIMENSION ? Role.DIMENSION : Role.NONE;
      }
    }
    return role;
  }

  /** Looks from the user only as far out as the value, which in a deep nest is mostly near. */
  private boolean isAboveScope(Value value) {
    if (holderOf(value) == null) {
      return false;
    }
    Region home = value.parentBlock().parentRegion();
    for (Operation inner = requireNonNull(user), outer = inner.parentOp();
        outer != null && inner.parentRegion() != home;
        inner = outer, outer = outer.parentOp()) {
      if (outer.has(AffineScope.class)) {
        return !outer.has(IsolatedFromAbove.class) && home.contains(inner.parentRegion());
      }
    }
    return false;
  }

  /** The values that alone decide the op's results, if there are such. */
  private static @Nullable List<Value> inputsOf(Operation op) {
    if (op instanceof AffineApplyOp) {
      return op.allOperands();
    }
    if (ShapeQueries.isDim(op)) {
      return ShapeQueries.sizeInputs(op);
    }
    // Upstream counts these divisions as pure, so programs use them as symbols.
    boolean isDivision = op instanceof RemainderOp || op instanceof FloorDivSIOp;
    return isDivision || (Effects.isFree(op) && Effects.isSpeculatable(op))
        ? op.allOperands()
        : null;
  }
}
