// A program in the dialect of Sig.td.
func.func @echo(%sound: tensor<?xf32>) -> tensor<?xf32> {
  %late = sig.delay %sound by 4410 : tensor<?xf32>
  %both = arith.addf %sound, %late : tensor<?xf32>
  return %both : tensor<?xf32>
}
