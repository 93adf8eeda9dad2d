package org.mlir4j.gpu.cpu;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.cf.Jump;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.memref.AllocaOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.gpu.BarrierOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pipeline;

/**
 * Lets the threads of a block take turns. A thread's function is changed to start at a point that
 * it is told, run to the next barrier, and give that barrier's point. What it needs later waits in
 * tables with an entry for each thread.
 *
 * <p>The threads at the lowest point run next. Meetings of subgroups have lower points than
 * barriers, in the order of the program, so lanes that have parted come together again.
 */
final class Turns {
  private static final long END = Integer.MAX_VALUE;

  private final FuncOp function;
  private final Builder builder;
  private final Block entry;
  private final Value thread;
  private final List<Value> tables = new ArrayList<>();

  /** The tables whose entries are the threads' own buffers. */
  private final Set<Value> ofBuffers = new HashSet<>();

  private final long firstBarrier;

  Turns(FuncOp function) {
    this.function = function;
    Context context = function.context();
    Pipeline.parse("lower-affine,convert-scf-to-cf").run(function);
    builder = new Builder(context).locateAt(function);
    entry = function.functionBody().entry();
    thread = entry.addArgument(context.index(), function.location());
    Value point = entry.addArgument(context.i32(), function.location());
    Block start = entry.splitBefore(entry.firstOp());
    function.findAll(Operation.class).stream()
        .filter(op -> op.has(ConstantLike.class) && op.parentOp() == function)
        .forEach(op -> op.moveToEnd(entry));
    function.findAll(AllocaOp.class).stream()
        .filter(op -> op.parentOp() == function)
        .forEach(this::keepBuffer);
    function.findAll(org.mlir4j.dialects.func.ReturnOp.class).forEach(exit -> leave(exit, END));
    List<BarrierOp> barriers =
        function.findAll(BarrierOp.class).stream()
            .sorted(Comparator.comparing(op -> op.attribute(Subgroups.MEETING) == null))
            .toList();
    firstBarrier =
        1 + barriers.stream().filter(op -> op.attribute(Subgroups.MEETING) != null).count();
    List<Block> resumes = barriers.stream().map(this::splitAfter).toList();
    keepLiveValues(new HashSet<>(resumes));
    SequencedMap<WideInt, Jump> cases = new LinkedHashMap<>();
    for (int i = 0; i < barriers.size(); i++) {
      requireNonNull(barriers.get(i).nextOp()).erase();
      leave(barriers.get(i), i + 1);
      cases.put(WideInt.of(Integer.SIZE, i + 1), new Jump(resumes.get(i), List.of()));
    }
    Cf.switchOn(
        builder.insertAtEnd(entry).locateAt(function), point, new Jump(start, List.of()), cases);
    function.setSignature(FunctionType.get(context, entry.argumentTypes(), List.of(context.i32())));
  }

  private void leave(Operation last, long point) {
    Func.returnOp(builder.insertBefore(last).locateAt(last), point(builder, point));
    last.erase();
  }

  private static Value point(Builder builder, long point) {
    return Arith.constantInt(builder, builder.context().i32(), point);
  }

  private Block splitAfter(BarrierOp barrier) {
    if (barrier.parentOp() != function) {
      throw barrier.error(
          "on the host, threads cannot wait for each other inside a %s",
          requireNonNull(barrier.parentOp()).opName());
    }
    Block rest = barrier.parentBlock().splitBefore(barrier.nextOp());
    Cf.br(builder.insertAfter(barrier), rest);
    return rest;
  }

  private Value newTable(Value value) {
    if (!BaseMemRefType.canHold(value.type())) {
      throw MlirException.at(
          value.location(),
          "on the host, a thread cannot keep a value of type %s across a barrier",
          value.type());
    }
    tables.add(
        entry.addArgument(MemRefType.get(value.type(), ShapedType.DYNAMIC), value.location()));
    return tables.getLast();
  }

  /** An alloca would end with the turn. */
  private void keepBuffer(AllocaOp alloca) {
    if (alloca.operandCount() > 0) {
      throw alloca.error("on the host, a kernel with barriers needs allocas of a fixed size");
    }
    Value table = newTable(alloca.resultAt(0));
    ofBuffers.add(table);
    new Rewriter(alloca.context())
        .replace(alloca, MemRef.load(builder.insertAtEnd(entry).locateAt(alloca), table, thread));
  }

  private void keepLiveValues(Set<Block> resumes) {
    List<Value> live =
        function.functionBody().blocks().stream()
            .filter(block -> block != entry)
            .flatMap(block ->
                Stream.concat(
                    block.arguments().stream(),
                    block.ops().stream().flatMap(op -> op.allResults().stream())))
            .filter(value -> isLiveAtAny(value, resumes))
            .toList();
    for (Value value : live) {
      Value table = newTable(value);
      for (Use use : value.uses()) {
        if (outerBlock(use.owner()) != value.parentBlock()) {
          use.set(
              MemRef.load(builder.insertBefore(use.owner()).locateAt(use.owner()), table, thread));
        }
      }
      Operation source = value.definingOp();
      MemRef.store(
          source == null ? builder.insertAtStart(value.parentBlock()) : builder.insertAfter(source),
          value,
          table,
          thread);
    }
  }

  private Block outerBlock(Operation op) {
    Operation outer = op;
    while (outer.parentOp() != function) {
      outer = requireNonNull(outer.parentOp());
    }
    return outer.parentBlock();
  }

  private boolean isLiveAtAny(Value value, Set<Block> blocks) {
    Set<Block> seen = new HashSet<>(List.of(value.parentBlock()));
    Deque<Block> pending = new ArrayDeque<>(value.users().stream().map(this::outerBlock).toList());
    for (Block block = pending.poll(); block != null; block = pending.poll()) {
      if (seen.add(block)) {
        if (blocks.contains(block)) {
          return true;
        }
        block.incomingEdges().forEach(edge -> pending.add(edge.owner().parentBlock()));
      }
    }
    return false;
  }

  /**
   * Builds the run of one block, given the arguments that the function had for the thread of each
   * number.
   */
  void run(Builder b, Index count, Function<Index, List<Value>> arguments) {
    List<Value> made =
        tables.stream().map(table -> MemRef.alloc(b, MemRef.typeOf(table), count.value())).toList();
    List<Value> buffers =
        IntStream.range(0, made.size())
            .filter(i -> ofBuffers.contains(tables.get(i)))
            .mapToObj(made::get)
            .toList();
    Value points =
        MemRef.alloc(b, MemRefType.get(b.context().i32(), ShapedType.DYNAMIC), count.value());
    count.count(number -> {
      MemRef.store(b, point(b, 0), points, number.value());
      buffers.forEach(table ->
          MemRef.store(
              b,
              MemRef.alloc(b, (MemRefType) MemRef.typeOf(table).elementType()),
              table,
              number.value()));
    });
    Scf.whileLoop(
        b,
        List.of(point(b, 0)),
        (_, lowest) ->
            new Scf.Decision(
                Arith.cmpi(b, CmpIPredicate.NE, lowest.getFirst(), point(b, END)), lowest),
        (_, lowest) ->
            Scf.forLoop(
                b,
                Arith.constantIndex(b, 0),
                count.value(),
                Arith.constantIndex(b, 1),
                List.of(point(b, END)),
                (_, number, next) -> {
                  Value at = MemRef.load(b, points, number);
                  Scf.branch(
                      b,
                      Arith.cmpi(b, CmpIPredicate.EQ, at, lowest.getFirst()),
                      () ->
                          MemRef.store(
                              b,
                              Func.call(
                                      b,
                                      function,
                                      Stream.of(
                                              arguments.apply(new Index(b, number)),
                                              List.of(number, at),
                                              made)
                                          .flatMap(List::stream)
                                          .toList())
                                  .resultAt(0),
                              points,
                              number),
                      () ->
                          Cf.assertOp(
                              b,
                              Arith.ori(
                                  b,
                                  Arith.cmpi(b, CmpIPredicate.EQ, at, point(b, END)),
                                  Arith.cmpi(
                                      b,
                                      CmpIPredicate.SLT,
                                      lowest.getFirst(),
                                      point(b, firstBarrier))),
                              "the threads of a block all wait at the same barrier"));
                  return List.of(Arith.minsi(b, next.getFirst(), MemRef.load(b, points, number)));
                }));
    buffers.forEach(
        table -> count.count(number -> MemRef.dealloc(b, MemRef.load(b, table, number.value()))));
    made.forEach(table -> MemRef.dealloc(b, table));
    MemRef.dealloc(b, points);
  }
}
