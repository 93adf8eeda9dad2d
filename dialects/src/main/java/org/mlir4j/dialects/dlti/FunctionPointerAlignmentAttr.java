/** The alignment of pointers to functions, in bits. */
@AttributeDef("dlti.function_pointer_alignment")
@Format("`<` $alignment `,` `function_dependent` `=` $function_dependent `>`")
public abstract class FunctionPointerAlignmentAttr extends DialectAttribute {
  @Property public abstract long alignment();
  /** Whether a function's own alignment also counts. */
  @Property(value = As.Bool.class, name = "function_dependent") public abstract boolean functionDependent();
}
