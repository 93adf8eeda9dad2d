/** Which code may print, and so must keep its order. */
public final class Printers {
  private final Set<Operation> printing = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Marks each op that prints, calls a function that may, or holds such an op. */
  public Printers(ModuleOp module, SymbolTables symbols) {
    Map<Operation, List<Operation>> calls = new IdentityHashMap<>();
    Deque<Operation> found = new ArrayDeque<>();
    module.walk(op -> {
      if (op instanceof CallOp call) {
        calls.computeIfAbsent(requireNonNull(symbols.resolve(call, call.callee())), _ -> new ArrayList<>()).add(call);
      } else if (op instanceof PrintOp || op instanceof CallIndirectOp || (op instanceof FuncOp function && function.functionBody().isEmpty())) {
        found.add(op);
      }
    });
    while (!found.isEmpty()) {
      for (Operation op = found.remove(); op != null && printing.add(op); op = op.parentOp()) { found.addAll(calls.getOrDefault(op, List.of())); }
    }
  }

  public boolean mayPrint(Operation op) { return printing.contains(op); }
}
