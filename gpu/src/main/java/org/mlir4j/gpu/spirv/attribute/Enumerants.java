/** Reads the constants of SPIR-V's enums by their names. */
public final class Enumerants { private Enumerants() {}
/** The constant of this name, or an error. */
public static <E extends Enum<E>> E named(Class<E> kind, String name) {
 try { return Enum.valueOf(kind, name); } catch (IllegalArgumentException _) { throw MlirException.of("'%s' is no %s of SPIR-V", name, kind.getSimpleName()); } }
/** Reads a constant that is written as a keyword. */
public static <E extends Enum<E>> E parse(Parser in, Class<E> kind) { return named(kind, in.keyword()); }
/** Reads a comma, and then a constant. */
public static <E extends Enum<E>> E parseNext(Parser in, Class<E> kind) { in.expect(','); return parse(in, kind); }
/** Reads a constant that is written in quotes. */
public static <E extends Enum<E>> E parseQuoted(Parser in, Class<E> kind) { return named(kind, in.stringAttribute().value()); }
/** The flags in {@code A|B} or {@code None}. */
public static <E extends Enum<E>> Set<E> flags(Class<E> kind, String names) {
 Set<E> flags = EnumSet.noneOf(kind);
 if (!names.equals("None")) { for (String name : names.split("\\|", -1)) { flags.add(named(kind, name.strip())); } }
 return flags; }
/** Flags as {@link #flags} reads them. */
public static String spell(Set<? extends Enum<?>> flags) {
 StringJoiner names = new StringJoiner("|").setEmptyValue("None");
 flags.forEach(flag -> names.add(flag.name()));
 return names.toString(); }
/** The number that an enum's attribute stands for. */
public static int number(Attribute stored) { return (int) ((IntegerAttr) requireNonNull(((DialectAttribute) stored).parameterAt(0))).longValue(); }

/** A parameter that is an enum, and is written as a bare keyword. */
abstract static class Bare<E extends Enum<E>> extends AttributeKind<E> {
 private final Class<E> kind;
 Bare(Class<E> kind) { super("the name of a " + kind.getSimpleName()); this.kind = kind; }
 @Override public boolean accepts(Attribute stored) { return stored instanceof StringAttr; }
 @Override public E decode(Attribute stored) { return named(kind, ((StringAttr) stored).value()); }
 @Override public Attribute encode(Context context, E value) { return StringAttr.get(context, value.name()); }
 @Override public Attribute parse(Parser in) { return encode(in.context(), Enumerants.parse(in, kind)); }
 @Override public void print(Printer out, Attribute stored) { out.print(((StringAttr) stored).value()); } }
}
