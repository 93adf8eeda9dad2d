! Prints the sum of the first hundred squares.
program squares
  implicit none
  integer :: i
  print *, sum([(i**2, i = 1, 100)])
end program
