/** Hints on a function. */
@Enumeration(attribute = "spirv.function_control", verbatim = true, width = 32, flags = true, none = "None", separator = "|")
public enum FunctionControl {
Inline,
DontInline,
Pure,
Const,
@Case(65536) @Needs("OptNoneINTEL") OptNoneINTEL
}
