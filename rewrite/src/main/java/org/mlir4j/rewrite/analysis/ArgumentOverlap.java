package org.mlir4j.rewrite.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.symbol.SymbolUses;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.rewrite.pass.OuterAnalysis;
import org.mlir4j.rewrite.pass.Pass;

/**
 * Which memref arguments of each function may overlap each other, or a global. Callers outside the
 * module are taken to pass distinct memory; the calls inside it are followed, and a function whose
 * address is taken may be passed anything.
 */
public final class ArgumentOverlap {
  /** For {@link Pass#outerAnalyses()}. */
  public static final OuterAnalysis<ArgumentOverlap> ANALYSIS =
      new OuterAnalysis<>(ArgumentOverlap.class, ArgumentOverlap::of);

  /** Any two arguments may overlap. */
  public static final ArgumentOverlap ANY = new ArgumentOverlap(true);

  /** In a pair of positions, this stands for the globals. */
  private static final int GLOBALS = -1;

  private record Site(List<Value> arguments, Operation callee) {}

  private final boolean any;
  private final Set<Operation> addressTaken = new HashSet<>();
  private final Map<Operation, Set<Long>> pairs = new HashMap<>();

  private ArgumentOverlap(boolean any) {
    this.any = any;
  }

  /** Follows the calls inside an op. */
  public static ArgumentOverlap of(Operation root) {
    ArgumentOverlap overlap = new ArgumentOverlap(false);
    Map<@Nullable Operation, List<Site>> sitesByCaller = overlap.findCalls(root);
    AliasAnalysis aliases = new AliasAnalysis(overlap);
    Deque<Site> pending = new ArrayDeque<>();
    sitesByCaller.values().forEach(pending::addAll);
    for (Site site = pending.poll(); site != null; site = pending.poll()) {
      if (overlap.learn(site, aliases)) {
        pending.addAll(sitesByCaller.getOrDefault(site.callee, List.of()));
      }
    }
    return overlap;
  }

  private Map<@Nullable Operation, List<Site>> findCalls(Operation root) {
    Map<@Nullable Operation, List<Site>> sites = new HashMap<>();
    SymbolTables tables = new SymbolTables();
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      if (SymbolUses.mayHaveAny(op)) {
        Operation user = op;
        SymbolUses.forEachIn(
            op,
            name -> {
              Operation callee = tables.resolve(user, name);
              Call call = user.tryAs(Call.class);
              if (callee != null && call != null && name.equals(call.calledSymbol())) {
                sites
                    .computeIfAbsent(user.ancestorWith(FunctionLike.class), _ -> new ArrayList<>())
                    .add(new Site(call.callArguments(), callee));
              } else if (callee != null) {
                addressTaken.add(callee);
              }
            });
      }
    }
    return sites;
  }

  /** Returns whether the call shows an overlap that was not known. */
  private boolean learn(Site site, AliasAnalysis aliases) {
    Set<Long> known = pairs.computeIfAbsent(site.callee, _ -> new HashSet<>());
    int before = known.size();
    List<Value> passed = site.arguments;
    for (int i = 0; i < passed.size(); i++) {
      if (!(passed.get(i).type() instanceof BaseMemRefType)) {
        continue;
      }
      if (aliases.mayBeGlobal(passed.get(i))) {
        known.add(pair(i, GLOBALS));
      }
      for (int j = 0; j < i; j++) {
        if (passed.get(j).type() instanceof BaseMemRefType
            && aliases.mayAlias(passed.get(i), passed.get(j))) {
          known.add(pair(i, j));
        }
      }
    }
    return known.size() > before;
  }

  private static long pair(int a, int b) {
    return ((long) Math.max(a, b) << Integer.SIZE) + Math.min(a, b);
  }

  /** Whether two arguments of a function may overlap. */
  public boolean mayOverlap(BlockArgument a, BlockArgument b) {
    return a == b || a.parentBlock() != b.parentBlock() || has(a, b.index());
  }

  /** Whether an argument of a function may overlap a global. */
  public boolean mayBeGlobal(BlockArgument argument) {
    return has(argument, GLOBALS);
  }

  private boolean has(BlockArgument argument, int other) {
    Operation function = argument.parentBlock().parentRegion().owner();
    Set<Long> known = pairs.get(function);
    return any
        || addressTaken.contains(function)
        || (known != null && known.contains(pair(argument.index(), other)));
  }
}
