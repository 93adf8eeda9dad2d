package org.mlir4j.fortran.acc.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.acc.AtomicCaptureOp;
import org.mlir4j.fortran.acc.LoopOp;
import org.mlir4j.fortran.acc.PrivateCopyOp;
import org.mlir4j.fortran.acc.VariableTypes;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.type.MemRefType;

/**
 * Cuts a loop into chunks that may run at once. A function runs one chunk, as a sequential {@code
 * acc.loop} with copies of its own. What the chunks leave is combined in their order.
 */
final class Chunks {
  private static final int MOST_CHUNKS = 128;

  /** The most chunks when each keeps a whole array for a reduction. */
  private static final int MOST_ARRAYS = 32;

  private final LoopOp loop;
  private final Sharing sharing;
  private final Host host;
  private final Builder b;
  private final List<Partials> sums = new ArrayList<>();
  private final List<Temporary> temporaries = new ArrayList<>();

  /** A scalar ends with the value from the last chunk that set it. */
  private record Temporary(
      Value variable, List<Access> accesses, Partials values, Value isSet, Partials flags) {}

  Chunks(LoopOp loop, Sharing sharing, Host host) {
    this.loop = loop;
    this.sharing = sharing;
    this.host = host;
    b = Builder.before(loop).locateAt(loop);
  }

  void distribute() {
    boolean onlyScalars =
        sharing.reductions.stream().allMatch(clause -> Scalars.isScalar(clause.var()));
    Grid grid = Grid.of(loop, onlyScalars ? MOST_CHUNKS : MOST_ARRAYS, b);
    Value count = grid.count();
    sharing.reductions.forEach(clause -> sums.add(new Partials(b, clause.var(), count)));
    for (List<Access> accesses : sharing.temporaries) {
      Value variable = Access.rootOf(accesses.getFirst().address());
      Value isSet = host.variable(b, b.context().i32());
      temporaries.add(
          new Temporary(
              variable,
              accesses,
              new Partials(b, variable, count),
              isSet,
              new Partials(b, isSet, count)));
    }
    ParallelOp parallel =
        Scf.parallelLoop(
            b, List.of(Fir.index(b, 0)), List.of(count), List.of(Fir.index(b, 1)), (_, _) -> {});
    parallel.setAttribute(ParallelOp.UNORDERED, UnitAttr.get(b.context()));
    Block body = parallel.regionAt(0).entry();
    if (!sums.isEmpty() || !temporaries.isEmpty()) {
      host.times(b, count, this::gather);
    }
    sums.forEach(each -> each.free(b));
    temporaries.forEach(each -> {
      each.values.free(b);
      each.flags.free(b);
    });
    loop.moveBefore(body.terminator());
    b.insertBefore(loop);
    grid.narrow(loop, body.argument(0), b);
    loop.reductionOperands().assign(List.of());
    privatize(body.argument(0));
    ChunkFunction.outline(body, host, b);
  }

  /** Gives the chunk its copies, and saves what they hold at its end. */
  private void privatize(Value chunk) {
    Map<Value, Value> own = new HashMap<>();
    List<Copy> copies =
        Stream.concat(sharing.reductions.stream(), sharing.copies.stream())
            .map(clause -> Copy.make(clause, host.symbols, b))
            .toList();
    copies.forEach(copy -> own.put(copy.clause().accVar(), copy.value()));
    List<Value> flags = new ArrayList<>();
    for (Temporary each : temporaries) {
      own.put(
          each.variable,
          host.variable(b, requireNonNull(VariableTypes.contents(each.variable.type()))));
      flags.add(track(each));
    }
    for (Value clause : loop.copies()) {
      own.put(clause, b.clone(Copy.clauseOf(clause), new Cloner()).resultAt(0));
    }
    loop.walk(op ->
        op.setAllOperands(
            op.allOperands().stream().map(operand -> rebased(operand, own)).toList()));
    b.insertAfter(loop);
    for (int i = 0; i < copies.size(); i++) {
      if (i < sums.size()) {
        sums.get(i).save(b, chunk, copies.get(i).value());
      }
      if (i >= sums.size() || !sums.get(i).borrows()) {
        copies.get(i).destroy(b);
      }
    }
    for (int i = 0; i < flags.size(); i++) {
      Temporary each = temporaries.get(i);
      each.values.save(b, chunk, requireNonNull(own.get(each.variable)));
      each.flags.save(b, chunk, flags.get(i));
    }
  }

  /** A flag that tells whether the chunk has set a scalar. */
  private Value track(Temporary temporary) {
    Type type = b.context().i32();
    Value flag = host.variable(b, type);
    Host.store(b, Fir.integer(b, type, 0), flag);
    for (Access access : temporary.accesses) {
      if (access.mode() == Access.Mode.WRITE) {
        Operation op = access.op();
        Builder at =
            Builder.before(op.parentOp() instanceof AtomicCaptureOp capture ? capture : op)
                .locateAt(op);
        Host.store(at, Fir.integer(at, type, 1), flag);
      }
    }
    return flag;
  }

  /**
   * An address from outside the loop, derived anew from the chunk's own copy if it lies in a
   * variable that has one.
   */
  private Value rebased(Value address, Map<Value, Value> own) {
    Value known = own.get(address);
    Value source = Access.sourceOf(address);
    if (known != null) {
      return known;
    }
    if (source == null
        || loop.region().defines(address)
        || !own.containsKey(Access.rootOf(address))) {
      return address;
    }
    Operation view = requireNonNull(address.definingOp());
    Value derived =
        b.clone(view, new Cloner().map(source, rebased(source, own)))
            .resultAt(view.allResults().indexOf(address));
    own.put(address, derived);
    return derived;
  }

  /** Adds what a chunk has left to the variables of the program. */
  private void gather(Value chunk) {
    for (int i = 0; i < sums.size(); i++) {
      PrivateCopyOp clause = sharing.reductions.get(i);
      Partials partials = sums.get(i);
      Value target =
          loop.reductionOperands().contains(clause.accVar()) ? clause.var() : clause.accVar();
      if (target.type() instanceof MemRefType) {
        Copy copy = Copy.make(clause, host.symbols, b);
        partials.restore(b, chunk, copy.value());
        copy.combineInto(target, b);
        copy.destroy(b);
      } else {
        Copy copy =
            new Copy(
                clause, Copy.recipeOf(clause, host.symbols), partials.view(b, chunk), List.of());
        copy.combineInto(target, b);
        if (partials.borrows()) {
          copy.destroy(b);
        }
      }
    }
    Type type = b.context().i32();
    for (Temporary each : temporaries) {
      each.flags.restore(b, chunk, each.isSet);
      host.when(
          b,
          Arith.cmpi(b, CmpIPredicate.NE, Host.load(b, each.isSet, type), Fir.integer(b, type, 0)),
          () -> each.values.restore(b, chunk, each.variable));
    }
  }
}
